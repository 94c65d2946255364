# make          builds build/grader, and installs nothing
# make demo     installs what is missing, builds, and judges some samples
# make test     installs what is missing, builds, and runs the tests
# make extras   the same as make, after installing what the server needs
# make lint, make bench, make soak, make fuzz, make install, make dist, make deb: see docs/development.md

VERSION := 1.0.0
BUILD := build
# What ships beside the program; see grader/base/places.h.
SHIP := $(BUILD)/lib/grader
CORES := $(shell nproc 2>/dev/null || echo 1)

CFLAGS ?= -O2 -g1
WERROR ?=
LANGUAGE := -std=gnu17 -D_GNU_SOURCE -DGRADER_VERSION='"$(VERSION)"' -Igrader -pthread
WARNINGS := -Wall -Wextra -Wconversion -Wshadow -Wstrict-prototypes $(WERROR)
COMPILE = $(CC) $(LANGUAGE) $(WARNINGS) $(CPPFLAGS) -MMD -MP
LINK = $(CC) -pthread -Wl,--as-needed $(LDFLAGS)
SANITIZE := -O0 -g1 -fsanitize=address,undefined -fno-sanitize-recover=all -fno-omit-frame-pointer
CORE_LIBS := -lseccomp -lcjson -lsodium -lcmark-gfm-extensions -lcmark-gfm -lyaml -ldl -lm
CORE_LIBRARY := $(BUILD)/libgrader.a
QUIET := $(if $(VERBOSE),,@)
PYTHON = $(shell sh .make/packages.sh python)

sources = $(wildcard $(patsubst %,grader/%/*.c,$(1)))
objects = $(patsubst %.c,$(BUILD)/objects/%.o,$(1))
sanitized_objects = $(patsubst %.c,$(BUILD)/sanitized/%.o,$(1))

# The parts under .make/ add to these.
SHIPPED := $(SHIP)/problems $(SHIP)/reference
UNIT_SOURCES := $(wildcard tests/unit/*.c)
UNIT_LIBS := -lcunit
TEST_PROGRAMS :=
BENCH_PROGRAMS :=
LINT_TARGETS :=
LINT_FLAGS :=

.PHONY: all programs extras demo test test-programs unit e2e soak bench clean
all:
	@sh .make/packages.sh check build
	@$(MAKE) --no-print-directory $(if $(filter -j%,$(MAKEFLAGS)),,-j$(CORES)) programs

# The library that every program links. Each program adds its own folders.
CORE_SOURCES := $(call sources,base value sandbox toolchain toolchain/* archive problem problem/* mutation suite suite/* \
	analysis analysis/* judge judge/* assignment report report/* interview authoring batch batch/* programs/options)
# Rules that need the finished lists are in the parts included last.
LAST_PARTS := $(wildcard .make/fuzz.mk .make/lint.mk .make/package.mk)
include $(filter-out $(LAST_PARTS),$(wildcard .make/*.mk)) $(LAST_PARTS)

programs: $(BUILD)/grader $(SHIPPED)
	@:

$(BUILD)/objects/%.o: %.c
	@mkdir -p $(@D)
	$(QUIET)$(COMPILE) $(CFLAGS) -c $< -o $@

$(BUILD)/sanitized/%.o: %.c
	@mkdir -p $(@D)
	$(QUIET)$(COMPILE) $(SANITIZE) -c $< -o $@

$(BUILD)/sanitized/tests/%.o: WARNINGS := -Wall

# What the cache holds also depends on the code that made it.
DIGESTED_FILES := $(sort $(wildcard $(addsuffix *.[ch],$(sort $(dir $(CORE_SOURCES))) grader/runtime/ grader/sandbox/launcher/)))
$(call objects,grader/suite/suite.c) $(call sanitized_objects,grader/suite/suite.c): $(DIGESTED_FILES)
%/grader/suite/suite.o: LANGUAGE += -DGRADER_SOURCE_DIGEST="\"$$(cat $(DIGESTED_FILES) | cksum)\""

$(CORE_LIBRARY): $(call objects,$(CORE_SOURCES))
	$(QUIET)rm -f $@ && $(AR) qcs $@ $^

$(BUILD)/grader: $(call objects,$(call sources,programs/grader)) $(CORE_LIBRARY)
	$(QUIET)$(LINK) $^ $(CORE_LIBS) -o $@

$(SHIP)/problems $(SHIP)/reference:
	@mkdir -p $(@D)
	$(QUIET)ln -sfn "$$(realpath --relative-to=$(SHIP) $(@F))" $@

$(BUILD)/sanitized/libgrader.a: $(call sanitized_objects,$(CORE_SOURCES))
	$(QUIET)rm -f $@ && $(AR) qcs $@ $^

$(BUILD)/unit-tests: $(call sanitized_objects,$(UNIT_SOURCES)) $(BUILD)/sanitized/libgrader.a
	$(QUIET)$(LINK) $(SANITIZE) -no-pie $^ $(UNIT_LIBS) $(CORE_LIBS) -o $@

extras:
	@sh .make/packages.sh install build extras
	@$(MAKE) --no-print-directory all

demo:
	@sh .make/packages.sh install build
	@$(MAKE) --no-print-directory all
	@sh .make/demo.sh $(BUILD)/grader

test:
	@sh .make/packages.sh install build extras test
	@$(MAKE) --no-print-directory -j$(CORES) test-programs
	@$(MAKE) --no-print-directory unit e2e

test-programs: programs $(BUILD)/unit-tests $(TEST_PROGRAMS)
	@:

unit: $(BUILD)/unit-tests $(SHIPPED)
	$(BUILD)/unit-tests $(ONLY)

e2e: programs $(TEST_PROGRAMS)
	$(PYTHON) -m pytest -c tests/pytest.ini -n $(CORES) $(if $(ONLY),-k '$(ONLY)') tests/e2e

soak: programs $(TEST_PROGRAMS)
	@sh .make/packages.sh install soak
	$(PYTHON) -m pytest -c tests/pytest.ini -n $(CORES) --soak -m soak -rfEP $(if $(ONLY),-k '$(ONLY)') tests/e2e

bench:
	@sh .make/packages.sh install build extras test
	@$(MAKE) --no-print-directory -j$(CORES) programs $(BENCH_PROGRAMS)
	$(PYTHON) -B tests/bench/bench.py $(ONLY)

clean:
	rm -rf $(BUILD)

-include $(shell find $(BUILD) -name '*.d' -not -path '*/node_modules/*' 2>/dev/null)
