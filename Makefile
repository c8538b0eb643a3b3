PYTHON ?= python3
BIN := .venv/bin
APT := sh packaging/apt-install

.PHONY: run test lint bench system

run: .venv/run-ready
	$(BIN)/pitchcalc $(ARGS)

test: .venv/test-ready
	@$(APT) desktop-file-utils appstream pulseaudio pulseaudio-utils poppler-utils
	$(BIN)/pytest $(ARGS)

lint: .venv/lint-ready
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

bench: .venv/test-ready
	@$(APT) xvfb xauth
	xvfb-run -a -s "-screen 0 1366x768x24" $(BIN)/python -m tests.benchmarks.window

system:
	@$(APT) $$(cat packaging/debian-depends.txt)

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "PitchCalc needs Python 3.11 or newer.")'
	@$(PYTHON) -c 'import ensurepip' 2>/dev/null || $(APT) python3-venv
	$(PYTHON) -m venv .venv

.venv/%-ready: pyproject.toml | system $(BIN)/pip
	$(BIN)/pip install --editable ".$(if $(filter-out run,$*),[$*])"
	@$(BIN)/python -m compileall -q pitchcalc_gui
	@touch $@
