# The grader without fuzzing, against which bench_fuzzing.py measures what that costs.
BENCH_PROGRAMS += $(BUILD)/grader-without-fuzzing

$(BUILD)/grader-without-fuzzing: $(call objects,$(call sources,programs/grader) tests/bench/without_fuzzing.c) \
		$(CORE_LIBRARY)
	$(QUIET)$(LINK) $^ $(CORE_LIBS) -o $@
