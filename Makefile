# Needs only Python 3.11+ and make. Pass options as in: make demo ARGS="--game age-of-war"
PYTHON ?= python3
UV := $(if $(shell command -v uv),uv,.tools/bin/uv)
RUN := $(UV) run --no-sync

.PHONY: demo test pytest lint soak bench setup

demo: setup
	$(RUN) turnkeeper demo $(ARGS)

# The linters use one core, so they run beside the tests.
test:
	$(MAKE) --no-print-directory -j2 lint pytest

pytest: setup
	$(RUN) pytest -n auto --dist worksteal $(ARGS)

lint: setup
	$(RUN) ruff check .
	$(RUN) ruff format --check .
	$(RUN) mypy
	$(RUN) lint-imports

soak: setup
	$(RUN) python -m tests.soak --kills 200 $(ARGS)

bench: setup
	$(RUN) python -m tests.benchmarks $(ARGS)

setup: $(filter .tools/%,$(UV))
	$(UV) sync --locked --all-extras

.tools/bin/uv:
	$(PYTHON) -m venv .tools
	.tools/bin/python -m pip install --quiet uv
