# `make dist` puts the packages in build/dist, and `make test-dist` installs and tries the Linux ones.

DIST := $(BUILD)/dist
DIST_NAME := nvwrap-$(VERSION)

.PHONY: dist dist-source dist-linux dist-deb dist-windows test-dist

dist: dist-source dist-linux dist-deb dist-windows

$(DIST):
	@mkdir -p $@

dist-source: | $(DIST)
	git archive --prefix=$(DIST_NAME)/ -o $(DIST)/$(DIST_NAME).tar.gz HEAD

# The two Linux packages differ in how the program is linked.
$(BUILD)/linked/%/nvwrap: $(MAIN_OBJECTS) $(LIB_OBJECTS)
	@mkdir -p $(@D)
	$(CC) $(CFLAGS) $(LDFLAGS) $^ $(LIBRARIES_$*) -ldl -o $@

dist-linux: $(BUILD)/linked/static/nvwrap all | $(DIST)
	tests/dist/pack tarball $(VERSION) $< $(DIST) $(MAKE) -s install

dist-deb: $(BUILD)/linked/shared/nvwrap all | $(DIST)
	tests/dist/pack deb $(VERSION) $< $(DIST) $(MAKE) -s install

dist-windows: windows | $(DIST)
	cp $(BUILD)/$(WINDOWS_NAME).zip $(DIST)

test-dist: dist-source dist-linux dist-deb
	DIST=$(abspath $(DIST)) VERSION=$(VERSION) CHECKOUT="$(CURDIR)" REQUIRE_ALL=1 \
		tests/cases/run '' $(addprefix tests/dist/cases/,$(or $(CASES),*))
