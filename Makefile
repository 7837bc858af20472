# Each target sets up what it needs in .venv, from the pinned versions in requirements.lock.
PYTHON ?= python3
VENV := .venv
PINS := requirements.lock
BIN := $(VENV)/bin
WORKERS ?= 3

# The tests start hundreds of processes, and each would compile our source again.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: demo test test-long test-oldest test-newest test-postgresql pytest drill drill-hosts lint bench lock

demo: $(VENV)/runnable
	$(BIN)/outbox demo

# These two together run every test. tests/support/long.py says which are long.
test:
	$(MAKE) --jobs 2 lint pytest TESTS="-m 'not long'"

test-long:
	$(MAKE) pytest TESTS="-m long"

# The lowest versions that pyproject.toml allows, which include SQLAlchemy 2.0.
test-oldest:
	$(MAKE) pytest VENV=.venv-oldest PINS=requirements-oldest.lock

NEWEST_PYTHON ?= python3.14
test-newest:
	$(MAKE) pytest VENV=.venv-newest PYTHON=$(NEWEST_PYTHON)

# The core of the tests on the oldest and the newest PostgreSQL that we support. It needs micromamba.
# They are installed where any user can run them, since a server refuses to be root.
POSTGRESQL ?= 13 18
POSTGRESQL_HOME ?= /var/tmp/outbox-postgresql-$(shell id -u)
POSTGRESQL_TESTS ?= tests/client tests/promises tests/stored tests/test_migrations.py \
	tests/gate/test_grants.py tests/gate/test_grants_refusals.py \
	tests/recovery/test_moves.py tests/recovery/test_managed.py tests/operations/test_doctor_database.py
test-postgresql: $(VENV)/installed
	mkdir -p $(POSTGRESQL_HOME) && test -O $(POSTGRESQL_HOME)
	set -e; for version in $(POSTGRESQL); do \
		home=$(POSTGRESQL_HOME)/$$version; \
		[ -x $$home/bin/initdb ] || micromamba create --yes --quiet --prefix $$home \
			--override-channels --channel conda-forge postgresql=$$version; \
		OUTBOX_TEST_POSTGRES_URL= OUTBOX_TEST_POSTGRES_BIN=$$home/bin \
			$(BIN)/pytest -n $(WORKERS) -k "not sqlite" $(POSTGRESQL_TESTS); \
	done

# For a part of the tests: make pytest TESTS=tests/client
pytest: $(VENV)/installed
	sh tests/install-programs.sh
	! command -v npm >/dev/null || $(MAKE) tests/node_modules/.package-lock.json
	$(BIN)/pytest -n $(WORKERS) --dist worksteal $(TESTS)

tests/node_modules/.package-lock.json: tests/package-lock.json
	cd tests && npm ci --ignore-scripts --no-audit --no-fund

# The long runs: the state machine, on each database, and then the fault drill.
# For smaller ones: make drill HISTORIES=20 DRILL="--actions 10000 --faults 50"
HISTORIES ?= 200
drill: $(VENV)/installed
	sh tests/install-programs.sh postgresql pgbouncer
	OUTBOX_TEST_HISTORIES=$(HISTORIES) $(BIN)/pytest -n 2 --timeout 0 tests/gate/test_state_machine.py
	$(BIN)/python -m tests.drill $(DRILL)

# Patroni, partitions and shards, on hosts that are network namespaces. It needs root.
# For one scene: make drill-hosts SCENES=shards
# Debian's Patroni gives the dependencies. Its own version, 3.0.2, can hand the lead to a stale server.
PATRONI ?= 4.1.6
drill-hosts: $(VENV)/installed
	sh tests/install-programs.sh postgresql patroni etcd-server iproute2 nftables
	mkdir -p $(POSTGRESQL_HOME) && test -O $(POSTGRESQL_HOME)
	$(BIN)/python -m pip install --quiet --no-deps --upgrade --target $(POSTGRESQL_HOME)/patroni patroni==$(PATRONI)
	OUTBOX_TEST_PATRONI=$(POSTGRESQL_HOME)/patroni $(BIN)/python -m tests.drill.hosts $(SCENES)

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
	$(BIN)/python -m benchmarks.stages --rounds 2 --count 3000 --history 20000
	for part in paused inbox runs workspace memory gateway seals upgrade; do $(BIN)/python -m benchmarks.$$part || exit; done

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
