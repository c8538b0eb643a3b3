PYTHON ?= python3
BIN := .venv/bin
APT := sh packaging/apt-install
SCREEN := xvfb-run -a -s "-screen 0 1366x768x24"

.PHONY: run test lint bench stress screenshots translations system
.PRECIOUS: .venv/%-ready

run: .venv/run-ready
	$(BIN)/pitchcalc $(ARGS)

test: .venv/test-ready
	@$(APT) desktop-file-utils appstream pulseaudio pulseaudio-utils poppler-utils locales \
		fluidsynth timgm6mb-soundfont ffmpeg binutils
	$(BIN)/pytest -n auto --dist loadfile $(ARGS)

lint: .venv/lint-ready
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

# RECORDINGS, PERFORMANCES, CHOIRS and LESSONS name folders of real sound; docs/accuracy.md describes them.
bench: .venv/bench-ready
	@$(APT) xvfb xauth x11-utils xdotool openbox pulseaudio pulseaudio-utils \
		fluidsynth fluid-soundfont-gm timgm6mb-soundfont ffmpeg lingot abcmidi
	$(SCREEN) $(BIN)/python -m tests.benchmarks.window
	$(SCREEN) sh -c 'openbox & $(BIN)/python -m tests.benchmarks.listening'
	$(SCREEN) $(BIN)/python -m tests.benchmarks.bulk
	OPENBLAS_NUM_THREADS=1 $(BIN)/python -m tests.benchmarks.tracker $(RECORDINGS)
	OPENBLAS_NUM_THREADS=1 $(BIN)/python -m tests.benchmarks.tuner $(RECORDINGS)
	$(BIN)/python -m tests.benchmarks.rooms $(RECORDINGS)
	OPENBLAS_NUM_THREADS=1 $(BIN)/python -m tests.benchmarks.pairs $(RECORDINGS)
	$(BIN)/python -m tests.benchmarks.performances $(PERFORMANCES)
	$(BIN)/python -m tests.benchmarks.scores
	$(BIN)/python -m tests.benchmarks.following $(LESSONS)
	$(BIN)/python -m tests.benchmarks.choirs $(CHOIRS)
	$(SCREEN) $(BIN)/python -m tests.benchmarks.review $(PERFORMANCES)

stress: .venv/fuzz-ready
	@$(APT) xvfb xauth xdotool openbox pulseaudio pulseaudio-utils
	$(BIN)/python -m tests.stress.monkey
	for reader in text scala lesson list kbm take job music abc tun class result joins; do $(BIN)/python -m tests.stress.fuzz $$reader || exit; done
	$(SCREEN) sh -c 'openbox & $(BIN)/python -m tests.stress.long_recording $(MINUTES)'

screenshots: .venv/test-ready
	@$(APT) xvfb xauth
	$(SCREEN) $(BIN)/python -m tests.screenshots

translations: .venv/test-ready
	$(BIN)/python -m tests.translations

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
