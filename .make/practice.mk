# grader-practice, the program behind `grader practice` and `grader history`.
PRACTICE_COMMANDS := grader/cli/command_practice.c grader/cli/command_history.c
PRACTICE_SOURCES := $(wildcard grader/practice/*.c) grader/store/history.c grader/store/sqlite.c

NOT_CORE += $(PRACTICE_COMMANDS)
SHIPPED += $(SHIP)/grader-practice
UNIT_SOURCES += $(PRACTICE_SOURCES)
UNIT_LIBS += -lsqlite3

$(SHIP)/grader-practice: $(call objects,grader/cli/practice_main.c $(PRACTICE_COMMANDS) $(PRACTICE_SOURCES)) $(CORE_LIBRARY)
	@mkdir -p $(@D)
	$(QUIET)$(LINK) $^ -lsqlite3 $(CORE_LIBS) -o $@
