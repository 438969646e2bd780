# Tests and checks of the source.

UNIT_SOURCES := $(wildcard tests/unit/*_test.c)
UNIT_SUPPORT := $(filter-out $(UNIT_SOURCES),$(wildcard tests/unit/*.c))
UNIT_TESTS := $(UNIT_SOURCES:tests/unit/%.c=$(BUILD)/unit/%$(EXE))
CMOCKA ?= -lcmocka
SANITIZE := -O1 -g -fsanitize=address,undefined -fno-sanitize-recover=all

.PHONY: test test-unit test-sanitized test-cases test-gpu lint lint-compat format

test: test-docs test-unit test-sanitized test-cases

# They sit one folder below $(BUILD), as nvwrap does, and so find the same profiles.
$(BUILD)/unit/%$(EXE): $(BUILD)/obj/tests/unit/%.o $(UNIT_SUPPORT:%.c=$(BUILD)/obj/%.o) $(LIB_OBJECTS)
	@mkdir -p $(@D)
	$(CC) $(CFLAGS) $(LDFLAGS) $^ $(LIBRARIES) $(CMOCKA) -o $@

test-unit: all $(UNIT_TESTS)
	@export XDG_CACHE_HOME=$(abspath $(BUILD))/cache; status=0; \
	for test in $(UNIT_TESTS); do $(RUNNER) $$test || status=1; done; exit $$status

test-sanitized:
	$(MAKE) BUILD=$(BUILD)/sanitized CFLAGS="$(SANITIZE)" test-unit

# CASES picks some: make test-cases CASES='arch-* keep-phases'
test-cases: all
	tests/cases/run $(NVWRAP) $(addprefix tests/cases/,$(CASES))

test-gpu: all
	REQUIRE_ALL=1 tests/cases/run $(NVWRAP) tests/cases/gpu-*

lint-compat:
	@printf '%s\n' $(wildcard lib/compat/*/) | xargs -P "$$(nproc)" -n 4 tests/lint-compat

# FILES picks some.
lint:
	@tests/lint $(FILES) -- $(PROJECT_FLAGS)

format:
	@find $(or $(FILES),nvwrap lib tests) -name '*.[ch]' -not -path '*/cases/*' -exec clang-format -i {} +
