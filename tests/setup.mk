# `make deps` and its kin install what a job needs. No other target of the Linux build installs anything.

# Toolkits and other programs that Debian does not have.
TOOLS ?= $(CURDIR)/build/tools
export TOOLS
export PATH := $(TOOLS)/bin:$(PATH):$(TOOLS)/cuda/bin

DEPS_GOALS := deps deps-test deps-lint deps-fuzz deps-dist
.PHONY: $(DEPS_GOALS)

deps:
	@tests/setup build

deps-test deps-lint deps-fuzz deps-dist:
	@tests/setup $(@:deps-%=%)

# `make -j deps demo` must not compile before the compiler is there.
ifneq ($(filter $(DEPS_GOALS),$(MAKECMDGOALS)),)
.NOTPARALLEL:
endif
