# nvmex, nvmex.m, and the options files that `nvwrap mex -setup` copies.
PRODUCT += $(SHARE)/matlab/nvmex.m $(patsubst lib/mex/setup/%,$(SHARE)/mex/%,$(wildcard lib/mex/setup/*))

ifeq ($(PLATFORM),posix)
PRODUCT += $(BUILD)/bin/nvmex

$(BUILD)/bin/nvmex: | $(NVWRAP)
	ln -sf nvwrap $@
endif

$(SHARE)/matlab/%: lib/mex/%
	@install -D -m 644 $< $@

$(SHARE)/mex/%: lib/mex/setup/%
	@install -D -m 644 $< $@
