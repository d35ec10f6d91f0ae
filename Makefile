# Every target sets up what it needs: the environment, the compiled engine, a browser for the tests.
PYTHON ?= python3
BIN := .venv/bin
ENGINE := $(shell find src -name '*.pyx' -o -name '*.px[di]')
PAGE := $(shell find page/src page/images locales -type f) $(wildcard page/*.*) $(wildcard src/*/*/*.json)
NPM := $(BIN)/python tools/npm.py
IS_NEW_ENOUGH := -c 'import sys; sys.exit(sys.version_info < (3, 11))'

# An environment that an older Python made, or whose Python has gone, is made again.
REMAKE := $(shell $(BIN)/python $(IS_NEW_ENOUGH) 2>/dev/null || echo fresh-venv)

.PHONY: fresh-venv play build wasm test lint sanitize bench clean

play: build
	$(BIN)/pyramid play $(ARGS)

build: .venv/built .venv/page

# After a change to the engine. The result is committed, so nobody else needs this toolchain.
wasm: .venv/installed
	$(BIN)/pip install --quiet --editable ".[wasm]"
	$(BIN)/python tools/build_wasm.py

test: build .venv/dev page/node_modules/.installed
	$(NPM) run --silent test
	$(BIN)/python tools/ensure_browser.py
	$(BIN)/pytest --numprocesses auto --maxprocesses 4 --dist worksteal $(ARGS)

lint: build .venv/dev page/node_modules/.installed
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	PATH="$(BIN):$$PATH" cython-lint $(ENGINE)
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(NPM) run --silent lint
	$(NPM) run --silent types

sanitize: build .venv/dev
	tools/sanitize.sh

bench: build .venv/dev
	$(BIN)/python -m benchmarks $(ARGS)

clean:
	rm -rf .venv .geckodriver build dist page/node_modules src/*.egg-info src/*/locales src/*/web/static
	find src -name '*.so' -delete

fresh-venv:
	@$(PYTHON) $(IS_NEW_ENOUGH) || { \
	  echo "Pyramid Solitaire needs Python 3.11 or later, and $(PYTHON) is $$($(PYTHON) --version 2>&1)."; \
	  echo "Install a newer one from python.org, then name it: make $(MAKECMDGOALS) PYTHON=python3.13"; exit 1; }
	$(PYTHON) -m venv --clear .venv

.venv/installed: pyproject.toml $(REMAKE)
	$(BIN)/pip install --quiet "setuptools>=77" "Cython>=3.1,<4"
	$(BIN)/pip install --quiet --editable . $$($(NPM) --missing)
	touch $@

.venv/built: .venv/installed setup.py $(ENGINE) src/pyramid_solitaire/game/rules.json
	$(BIN)/python setup.py --quiet build_ext --inplace
	touch $@

.venv/dev: .venv/installed
	$(BIN)/pip install --quiet --editable ".[dev]"
	touch $@

.venv/page: .venv/installed $(PAGE)
	$(NPM) --build
	touch $@

page/node_modules/.installed: page/package.json | .venv/page
	$(NPM) install --silent
	touch $@
