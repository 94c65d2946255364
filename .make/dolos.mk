# Dolos compiles a parser for each of its languages as it installs, so `make test` leaves it out.
DOLOS := tests/dolos/node_modules/.installed

$(DOLOS): tests/dolos/package.json tests/dolos/package-lock.json
	cd tests/dolos && npm ci --cache "$(abspath $(BUILD))/npm-cache" --loglevel=error
	cd tests/dolos && CFLAGS=-O0 CXXFLAGS=-O0 npm_config_nodedir="$$(node -p 'path.resolve(process.execPath, "../..")')" \
		npm rebuild tree-sitter tree-sitter-compat @dodona/dolos-parsers --ignore-scripts=false
	@touch $@

.PHONY: dolos
dolos: programs $(DOLOS)
	$(PYTHON) -m pytest -c tests/pytest.ini tests/e2e/test_assignments.py -k dolos
