# The launcher, with the seccomp filters that compile-filters makes from the policy, and the sandbox's test helpers.
SHIPPED += $(SHIP)/launcher
LAUNCHER_SOURCES := $(wildcard grader/sandbox/launcher/*.c) grader/sandbox/policy.c

$(BUILD)/sandbox/compile-filters: $(call objects,grader/programs/compile_filters/main.c grader/sandbox/policy.c)
	@mkdir -p $(@D)
	$(QUIET)$(LINK) $^ -lseccomp -o $@

$(BUILD)/sandbox/filters.c: $(BUILD)/sandbox/compile-filters
	$(QUIET)$< >$@.new && mv $@.new $@

$(SHIP)/launcher: $(call objects,$(LAUNCHER_SOURCES) $(BUILD)/sandbox/filters.c)
	@mkdir -p $(@D)
	$(QUIET)$(CC) -static $^ -o $@

SANDBOX_HELPERS := $(addprefix $(BUILD)/sandbox/,without confined judgings spawns)
TEST_PROGRAMS += $(SANDBOX_HELPERS)
BENCH_PROGRAMS += $(SANDBOX_HELPERS)

$(SANDBOX_HELPERS): $(BUILD)/sandbox/%: $(BUILD)/objects/tests/sandbox/%.o $(CORE_LIBRARY)
	@mkdir -p $(@D)
	$(QUIET)$(LINK) $^ $(CORE_LIBS) -o $@
