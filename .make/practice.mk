# grader-practice, the program behind `grader practice` and `grader history`.
PRACTICE_SOURCES := $(filter-out %/driver_postgres.c,$(call sources,practice store store/history))

SHIPPED += $(SHIP)/grader-practice
UNIT_SOURCES += $(PRACTICE_SOURCES)
UNIT_LIBS += -lsqlite3 -ledit

$(SHIP)/grader-practice: $(call objects,$(call sources,programs/practice) $(PRACTICE_SOURCES)) $(CORE_LIBRARY)
	@mkdir -p $(@D)
	$(QUIET)$(LINK) $^ -lsqlite3 -ledit $(CORE_LIBS) -o $@
