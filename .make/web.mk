# The page: shipped as links to its files and to the system's CodeMirror, without which it has a plain editor.
# That is CodeMirror 5, from Debian's libjs-codemirror; `make CODEMIRROR=DIR` names another copy, such as npm's.
#
# The files under grader/web are served as they are: ES modules with JSDoc types, and no build step. connection.js makes
# every request and base/dom.js every element; the lint refuses innerHTML and its kin.
#
#   make e2e ONLY=test_page   tests/browser, in the system's chromium-headless-shell, or else chromium
#   make soak ONLY=firefox    the everyday path in the system's Firefox, with Puppeteer
#   make lint-web             ESLint, and TypeScript's strict check of the JSDoc types
#   make screenshots          docs/page.png is its light-counterexample.png, reduced with pngquant
#
# Each first installs the packages in tests/browser/package-lock.json, which needs Node 18.18 or later.
CODEMIRROR ?= /usr/share/javascript/codemirror
CODEMIRROR_FILES := $(wildcard $(addprefix $(CODEMIRROR)/,lib/codemirror.js lib/codemirror.css mode/clike/clike.js \
	addon/edit/matchbrackets.js addon/edit/closebrackets.js addon/comment/comment.js))
WEB_LINKS := $(patsubst grader/%,$(SHIP)/%,$(wildcard grader/web/*))
VENDOR_LINKS := $(addprefix $(SHIP)/web/vendor/,$(notdir $(CODEMIRROR_FILES)))
NODE_MODULES := tests/browser/node_modules
NODE_TOOLS := $(NODE_MODULES)/.installed

SHIPPED += $(WEB_LINKS) $(VENDOR_LINKS)
TEST_PROGRAMS += $(NODE_TOOLS)
LINT_TARGETS += lint-web

$(WEB_LINKS):
	@mkdir -p $(@D)
	$(QUIET)ln -sfn "$$(realpath --relative-to=$(@D) grader/web/$(@F))" $@

$(VENDOR_LINKS):
	@mkdir -p $(@D)
	$(QUIET)ln -sfn $(filter %/$(@F),$(CODEMIRROR_FILES)) $@

# npm's cache is kept in the build, so that a user without a home of their own can install too.
$(NODE_TOOLS): tests/browser/package.json tests/browser/package-lock.json
	cd tests/browser && npm ci --cache "$(abspath $(BUILD))/npm-cache" --loglevel=error
	@touch $@

.PHONY: lint-web screenshots
lint-web: $(NODE_TOOLS)
	@$(NODE_MODULES)/.bin/eslint --config tests/browser/eslint.config.js --max-warnings 0 grader/web tests/browser
	@$(NODE_MODULES)/.bin/tsc --project tests/browser/tsconfig.json

# Every screen in light, in dark and at a phone's width, into build/screenshots.
screenshots: programs $(NODE_TOOLS)
	PYTHONPATH=tests/e2e $(PYTHON) -B tests/e2e/browsing.py $(BUILD)/screenshots
