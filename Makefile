PYTHON ?= python3
BIN := $(CURDIR)/.venv/bin
export PATH := $(BIN):$(PATH)
export DENO_NO_UPDATE_CHECK := 1
export NO_COLOR := 1

.PHONY: run test suite check client format screenshots bench bench-limits fuzz mutants devices second-host

run: client
	$(BIN)/pifia $(ARGS)

test:
	@$(MAKE) --no-print-directory -j2 check suite

# The tests start hundreds of processes, and some machines forbid them to cache their bytecode.
# They often wait for those, so three at a time keep two cores busy.
suite: client
	$(BIN)/python -m compileall -q src tests
	$(BIN)/python scripts/find_browser.py
	PIFIA_NO_PIXELS=1 $(BIN)/pytest -n 3 --dist worksteal -q

check: client
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports --no-logo
	$(BIN)/python scripts/client_types.py
	cd client && $(BIN)/deno check --frozen --quiet src/main.tsx
	cd client && $(BIN)/deno test --frozen --quiet tests
	$(BIN)/python scripts/client_imports.py
	cd client && $(BIN)/deno lint --quiet && $(BIN)/deno fmt --check --quiet

bench: .venv/installed
	@$(BIN)/python -m benchmarks.compare
	@$(BIN)/python -m benchmarks.preparing

bench-limits: client
	PIFIA_TIMED=1 $(BIN)/pytest -q tests/limits tests/bounds/test_costliest.py

fuzz: .venv/installed
	@$(BIN)/python -m fuzz $(ARGS)

mutants: .venv/installed
	$(BIN)/python -m pip install --quiet --constraint constraints.txt 'mutmut==3.10.0'
	$(BIN)/python -m tests.mutants $(ARGS)

devices: client
	$(BIN)/python -m pip install --quiet --constraint constraints.txt 'selenium==4.51.0'
	sh tests/devices/setup.sh
	xvfb-run -a -s '-screen 0 1600x1000x24' $(BIN)/pytest -q tests/devices/browsers.py tests/devices/windows.py

second-host: client
	$(BIN)/python -m pip install --quiet --constraint constraints.txt zxing-cpp
	$(BIN)/python scripts/find_browser.py
	sh tests/devices/second_host.sh

screenshots: client
	$(BIN)/python scripts/find_browser.py
	$(BIN)/python -m scripts.screenshots

client: .venv/installed
	$(BIN)/python scripts/hatch_build.py

format: .venv/installed
	$(BIN)/ruff format -q . && $(BIN)/ruff check -q --fix . && $(BIN)/ruff format -q .
	cd client && $(BIN)/deno fmt --quiet

.venv/installed: pyproject.toml constraints.txt
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Pifia needs Python 3.11 or later: make PYTHON=python3.11")'
	$(PYTHON) -m venv .venv
	$(BIN)/python -m pip install --quiet --constraint constraints.txt --editable '.[dev]'
	touch $@
