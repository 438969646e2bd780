PRODUCT += $(SHARE)/nvwrap.cmake

$(SHARE)/nvwrap.cmake: lib/intercept/nvwrap.cmake
	@install -D -m 644 $< $@
