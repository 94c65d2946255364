# `make fuzz` runs each target in tests/fuzz under libFuzzer, one on each core; `ONLY="values source"` picks some.
# What they learn, and any input that breaks one, stays in build/fuzz. The unit tests run the same targets briefly.
FUZZ := $(BUILD)/fuzz
FUZZ_SECONDS ?= 300
FUZZ_CC ?= clang
FUZZ_FLAGS := -O1 -g1 -fsanitize=address,undefined,fuzzer -fno-sanitize-recover=all
FUZZ_NAMES := $(patsubst tests/fuzz/fuzz_%.c,%,$(wildcard tests/fuzz/fuzz_*.c))
FUZZ_SOURCES := $(filter-out %/main.c,$(wildcard tests/fuzz/*.c))
FUZZED_SOURCES = $(filter-out grader/programs/% grader/authoring/%,$(CORE_SOURCES)) grader/practice/big_o.c
fuzz_objects = $(patsubst %.c,$(FUZZ)/objects/%.o,$(1))

UNIT_SOURCES += $(FUZZ_SOURCES)
$(BUILD)/unit-tests: | $(FUZZ)/seed.o

$(FUZZ)/seed.o: tests/problems/pair-sum/submissions/AC/from_the_end.c
	@mkdir -p $(@D)
	$(QUIET)$(CC) -O2 -fstack-protector-all -c $< -o $@

$(FUZZ)/objects/%.o: %.c
	@mkdir -p $(@D)
	$(QUIET)$(FUZZ_CC) $(LANGUAGE) -w -MMD -MP $(FUZZ_FLAGS) -c $< -o $@

$(FUZZ)/libgrader.a: $(call fuzz_objects,$(FUZZED_SOURCES))
	$(QUIET)rm -f $@ && $(AR) qcs $@ $^

$(FUZZ)/fuzzer: $(call fuzz_objects,tests/fuzz/main.c $(FUZZ_SOURCES)) $(FUZZ)/libgrader.a
	$(QUIET)$(FUZZ_CC) $(FUZZ_FLAGS) -no-pie $^ $(CORE_LIBS) -o $@

.PHONY: fuzz
fuzz:
	@sh .make/packages.sh install build fuzz
	@$(MAKE) --no-print-directory -j$(CORES) $(FUZZ)/fuzzer $(FUZZ)/seed.o $(SHIP)/problems $(SHIP)/reference
	@$(MAKE) --no-print-directory -j$(CORES) $(addprefix fuzz-,$(or $(ONLY),$(FUZZ_NAMES)))

fuzz-%:
	@mkdir -p $(FUZZ)/corpus/$*
	@FUZZ_TARGET=$* $(FUZZ)/fuzzer -max_total_time=$(FUZZ_SECONDS) -max_len=4096 -timeout=60 \
		-artifact_prefix=$(FUZZ)/$*- $(FUZZ)/corpus/$* 2>$(FUZZ)/$*.log || { tail -n 60 $(FUZZ)/$*.log; exit 1; }
	@echo "$*: $$(tail -n 1 $(FUZZ)/$*.log)"
