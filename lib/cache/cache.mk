# A cache runs nvwrap as its compiler under this name. sccache remembers what kind of compiler each path is.
STAND_IN := $(SHARE)/nvwrap-stand-in$(EXE)
PRODUCT += $(STAND_IN)

ifeq ($(PLATFORM),posix)
$(STAND_IN): | $(NVWRAP)
	@mkdir -p $(@D)
	ln -sf ../../bin/nvwrap $@
else
$(STAND_IN): $(NVWRAP)
	install -D $< $@
endif
