# Format, lint and folder order. `make tidy FILES="a.c b.c"` checks a few files.
C_FILES = $(shell find grader reference problems tests -name '*.[ch]' -not -path '*/node_modules/*' -not -path '*/samples/*' -not -path '*/submissions/*')
FILES = $(filter %.c,$(C_FILES))

.PHONY: lint format tidy lint-format lint-scripts
lint:
	@sh .make/packages.sh install build extras test lint
	@$(MAKE) --no-print-directory -j$(CORES) lint-format lint-scripts $(LINT_TARGETS) tidy

format:
	@clang-format -i $(C_FILES)

lint-format:
	@clang-format --dry-run --Werror $(C_FILES)

lint-scripts:
	@sh .ci/check-folder-order.sh
	@$(PYTHON) -m flake8 --max-line-length 120 --exclude node_modules tests
	@shellcheck .ci/run $(wildcard .ci/*.sh .make/*.sh .github/*/*.sh)

tidy: $(FILES:%=tidy/%)
	@:

tidy/%:
	@clang-tidy --quiet $* -- $(LANGUAGE) -DGRADER_SOURCE_DIGEST='""' -idirafter grader/runtime -fno-caret-diagnostics $(LINT_FLAGS)
