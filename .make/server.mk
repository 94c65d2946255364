# grader-server: `grader serve`, `worker`, `user`, `migrate` and `submit`. A program of its own, so that the grader
# neither loads its libraries nor needs them to build.
SERVER_PACKAGES := libmicrohttpd libpq libcurl sqlite3 icu-uc
STORE_SOURCES := $(call sources,store store/server)
SERVER_SOURCES := $(call sources,programs/server server server/*) $(STORE_SOURCES) \
	grader/practice/advice.c grader/practice/memo.c

ifeq ($(shell pkg-config --exists $(SERVER_PACKAGES) 2>/dev/null && echo found),found)
SERVER_FLAGS := $(patsubst -I%,-isystem %,$(shell pkg-config --cflags libpq))
SHIPPED += $(SHIP)/grader-server
UNIT_SOURCES += $(STORE_SOURCES) grader/server/http/site.c grader/server/http/throttle.c
UNIT_LIBS += $(shell pkg-config --libs libpq sqlite3 icu-uc)
LINT_FLAGS += $(SERVER_FLAGS)
# tests/e2e/test_store.py runs the store's unit tests again, on PostgreSQL.
TEST_PROGRAMS += $(BUILD)/unit-tests

$(foreach kind,objects sanitized,$(BUILD)/$(kind)/grader/store/driver_postgres.o): LANGUAGE += $(SERVER_FLAGS)

$(SHIP)/grader-server: $(call objects,$(SERVER_SOURCES)) $(CORE_LIBRARY)
	@mkdir -p $(@D)
	$(QUIET)$(LINK) $^ $$(pkg-config --libs $(SERVER_PACKAGES)) $(CORE_LIBS) -o $@
else
UNIT_SOURCES := $(filter-out tests/unit/store_% tests/unit/test_store_% tests/unit/test_server_%,$(UNIT_SOURCES))
endif
