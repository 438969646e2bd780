# Fuzzing: make fuzz [FUZZ='command log'] [FUZZ_SECONDS=300]

FUZZ ?= $(patsubst tests/fuzz/%_fuzz.c,%,$(wildcard tests/fuzz/*_fuzz.c))
FUZZ_SECONDS ?= 3
FUZZ_CC ?= clang
FUZZ_FLAGS := -O1 -g -fsanitize=fuzzer-no-link,address,undefined -fno-sanitize-recover=all
FUZZERS = $(FUZZ:%=$(BUILD)/fuzzers/%)
FUZZ_SUPPORT := $(filter-out %_fuzz.c,$(wildcard tests/fuzz/*.c)) tests/unit/support.c
# The sandbox takes the place of these, so a target has no way to reach a real file or program.
FUZZ_LEFT_OUT := $(addprefix %/lib/os/posix_,file.o process.o signal.o)

.PHONY: fuzz fuzzers

fuzz:
	@$(MAKE) BUILD=$(BUILD)/fuzz CC=$(FUZZ_CC) CFLAGS="$(FUZZ_FLAGS)" fuzzers
	tests/fuzz/run $(BUILD)/fuzz $(FUZZ_SECONDS) $(FUZZ)

fuzzers: $(FUZZERS) $(filter $(SHARE)/%,$(filter-out %.so,$(PRODUCT)))

$(BUILD)/sandboxed.a: $(filter-out $(FUZZ_LEFT_OUT),$(LIB_OBJECTS))
	@rm -f $@ && $(AR) qcsT $@ $^

$(BUILD)/fuzzers/%: $(BUILD)/obj/tests/fuzz/%_fuzz.o $(FUZZ_SUPPORT:%.c=$(BUILD)/obj/%.o) $(BUILD)/sandboxed.a
	@mkdir -p $(@D)
	$(CC) $(CFLAGS) -fsanitize=fuzzer $^ $(LIBRARIES_shared) $(CMOCKA) -o $@
