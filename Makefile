# Every target sets up what it needs: the environment, the compiled engine, a browser for the tests.
PYTHON ?= python3
BIN := .venv/bin
ENGINE := $(shell find src -name '*.pyx' -o -name '*.px[di]')

.PHONY: play build wasm test lint sanitize bench clean

play: build
	$(BIN)/pyramid play $(ARGS)

build: .venv/built

# After a change to the engine. The result is committed, so nobody else needs this toolchain.
wasm: .venv/installed
	$(BIN)/pip install --quiet --editable ".[wasm]"
	$(BIN)/python tools/build_wasm.py

test: build .venv/dev
	$(BIN)/python tools/ensure_browser.py
	$(BIN)/pytest --numprocesses auto --maxprocesses 4 --dist worksteal $(ARGS)

lint: build .venv/dev node_modules/.installed
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	PATH="$(BIN):$$PATH" cython-lint $(ENGINE)
	$(BIN)/mypy
	$(BIN)/lint-imports
	npm run --silent lint
	npm run --silent types

sanitize: build .venv/dev
	tools/sanitize.sh

bench: build .venv/dev
	$(BIN)/python -m benchmarks $(ARGS)

clean:
	rm -rf .venv .geckodriver build dist node_modules src/*.egg-info
	find src -name '*.so' -delete

.venv/installed: pyproject.toml
	$(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet "setuptools>=77" "Cython>=3.1,<4"
	$(BIN)/pip install --quiet --editable .
	touch $@

.venv/built: .venv/installed setup.py $(ENGINE) src/pyramid_solitaire/game/rules.json
	$(BIN)/python setup.py --quiet build_ext --inplace
	touch $@

.venv/dev: .venv/installed
	$(BIN)/pip install --quiet --editable ".[dev]"
	touch $@

node_modules/.installed: package.json
	npm install --silent --no-audit --no-fund
	touch $@
