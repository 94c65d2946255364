# Installing and packaging; docs/installing.md is the manual.
PREFIX ?= /usr/local
DESTDIR ?=
PACKAGES ?= $(BUILD)
PACKAGE := VERSION=$(VERSION) BUILD=$(BUILD) SHIPPED='$(SHIPPED:$(SHIP)/%=%)' sh .make/package.sh
FETCHED_ACTIONLINT := $(BUILD)/actionlint/bin/actionlint
ACTIONLINT := $(shell command -v actionlint || { command -v micromamba >/dev/null && echo $(FETCHED_ACTIONLINT); })
RECIPES := docs/recipes
LINT_TARGETS += lint-workflows

# A tilde in PREFIX=~/.local is left alone by some shells.
install_root = $(DESTDIR)$(patsubst ~/%,$(HOME)/%,$(PREFIX))

.PHONY: deps install uninstall dist deb lint-workflows
deps:
	@sh .make/packages.sh install build

install: all
	@$(PACKAGE) install "$(install_root)"

uninstall:
	@$(PACKAGE) uninstall "$(install_root)"

dist:
	@$(PACKAGE) dist "$(PACKAGES)"

deb: all
	@$(PACKAGE) deb "$(PACKAGES)"

lint-workflows: $(ACTIONLINT)
	@shellcheck $(RECIPES)/gradescope/* $(RECIPES)/*.sh
	@$(PYTHON) -m flake8 --max-line-length 120 $(RECIPES)
ifneq ($(ACTIONLINT),)
	@$(ACTIONLINT) .github/workflows/*.yml $(RECIPES)/github-*.yml
else
	@echo "The workflows were NOT linted: that needs actionlint, or micromamba to fetch it from conda-forge." >&2
	@[ -z "$$CI" ]
endif

# Debian has no actionlint. The home is the build's, so that micromamba writes nowhere else.
$(FETCHED_ACTIONLINT):
	@mkdir -p $(BUILD)/mamba
	$(QUIET)HOME="$(abspath $(BUILD))/mamba" XDG_CACHE_HOME= micromamba create --quiet --yes \
		--root-prefix "$(abspath $(BUILD))/mamba" --prefix "$(abspath $(BUILD))/actionlint" \
		--override-channels --channel conda-forge actionlint
