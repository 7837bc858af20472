# Each target sets up what it needs in .venv, from the pinned versions in requirements.lock.
PYTHON ?= python3
VENV := .venv
PINS := requirements.lock
BIN := $(VENV)/bin

.PHONY: demo test test-oldest test-newest pytest drill lint bench lock

demo: $(VENV)/runnable
	$(BIN)/outbox demo

test: lint pytest

# The lowest versions that pyproject.toml allows, which include SQLAlchemy 2.0.
test-oldest:
	$(MAKE) pytest VENV=.venv-oldest PINS=requirements-oldest.lock

NEWEST_PYTHON ?= python3.14
test-newest:
	$(MAKE) pytest VENV=.venv-newest PYTHON=$(NEWEST_PYTHON)

# For a part of the tests: make pytest TESTS=tests/client
pytest: $(VENV)/installed
	sh tests/install-programs.sh
	$(BIN)/pytest -n 3 $(TESTS)

# The long runs: the state machine, on each database, and then the fault drill.
# For smaller ones: make drill HISTORIES=20 DRILL="--actions 10000 --faults 50"
HISTORIES ?= 200
drill: $(VENV)/installed
	sh tests/install-programs.sh postgresql pgbouncer
	OUTBOX_TEST_HISTORIES=$(HISTORIES) $(BIN)/pytest -n 2 --timeout 0 tests/gate/test_state_machine.py
	$(BIN)/python -m tests.drill $(DRILL)

lint: $(VENV)/installed
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(BIN)/lint-imports tests/imports.toml

# The comparison with other queues takes options: make bench BENCH="--rounds 5 --save results.json"
bench: $(VENV)/installed
	$(BIN)/python -m pip install --quiet --requirement benchmarks/requirements.lock
	sh tests/install-programs.sh postgresql nginx libnginx-mod-http-echo
	$(BIN)/python -m benchmarks $(BENCH)
	for part in stages paused inbox runs workspace memory; do $(BIN)/python -m benchmarks.$$part || exit; done

# Run this after changing the dependencies in pyproject.toml. It needs uv.
LOCK := uv pip compile --quiet --universal --python-version 3.11 --no-header --no-annotate
lock:
	$(LOCK) pyproject.toml --all-extras --group dev --output-file requirements.lock
	$(LOCK) pyproject.toml --all-extras --resolution lowest-direct \
		| $(LOCK) pyproject.toml --all-extras --group dev --constraint - > requirements-oldest.lock
	$(LOCK) --group bench --constraint requirements.lock --output-file benchmarks/requirements.lock

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.exit(not (3, 11) <= sys.version_info < (3, 15) and "Python 3.11 to 3.14 is needed; name one with make PYTHON=...")'
	$(PYTHON) -m venv $(VENV)

# Only what a user would install, which is a fraction of what the tests need.
$(VENV)/runnable: pyproject.toml $(PINS) | $(BIN)/pip
	$(BIN)/python -m pip install --quiet --constraint $(PINS) --editable .
	touch $@

$(VENV)/installed: pyproject.toml $(PINS) | $(BIN)/pip
	$(BIN)/python -m pip install --quiet --requirement $(PINS)
	$(BIN)/python -m pip install --quiet --no-deps --no-build-isolation --editable .
	touch $@ $(VENV)/runnable
