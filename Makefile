VENV ?= .venv
ifeq ($(OS),Windows_NT)
PYTHON ?= python
BIN := $(VENV)/Scripts
PIP := $(BIN)/pip.exe
else
PYTHON ?= python3
BIN := $(VENV)/bin
PIP := $(BIN)/pip
endif
INSTALL := $(BIN)/python -m pip install --quiet --disable-pip-version-check
# Without -noreset, Xvfb refuses a program that connects just as the last one leaves.
SCREEN := xvfb-run --auto-servernum --server-args="-screen 0 1920x1080x24 -noreset"

PAGE := engine/backend/web/page

.PHONY: play edit app web test test-app test-browser test-windows lint lint-page generated

play: $(VENV)/for-play
	$(BIN)/invaders

# For a level and a folder of your own: make edit ARGS="pincer --data mine"
edit: $(VENV)/for-edit
	$(BIN)/invaders edit $(ARGS)

# A folder for this system that needs no Python: dist/invaders.
app: $(VENV)/for-app
	$(BIN)/invaders app

# The site, in dist/web, served to this machine alone. For a pack: make web ARGS="--pack mine.pack"
web: $(VENV)/for-play
	$(BIN)/invaders web $(ARGS)
	$(BIN)/python -m http.server --bind 127.0.0.1 --directory dist/web

test: $(VENV)/for-work
	$(BIN)/python -m pytest --numprocesses auto --maxprocesses 4 --dist worksteal $(ARGS)

# On Linux: builds the collection and a new game, and plays them. To time one: ARGS="dist/invaders --launches 15"
test-app: $(VENV)/for-work
	$(SCREEN) $(BIN)/python -u -m tools.app $(ARGS)

# Needs Chromium and Node.js. To verify every stored replay there too: ARGS=--slow
test-browser: $(VENV)/for-browser
	$(BIN)/python -m pytest $(wildcard tests/browser/test_*.py) $(ARGS)

# On Linux, under Wine. For some of it: make test-windows PARTS=tests ARGS="tests/game/cli -k usage"
test-windows: $(VENV)/for-work
	$(SCREEN) $(BIN)/python -u -m tools.windows $(PARTS) -- $(ARGS)

lint: $(VENV)/for-work
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

# The page's script. Needs Node.js.
lint-page:
	npx --yes --package typescript@7.1.2 tsc --project $(PAGE)
	npx --yes @biomejs/biome@2.6.12 ci --error-on-warnings

# The sprites, the sounds, the schema, the reference pages and the cookbook's pictures.
generated: $(VENV)/for-work
	$(BIN)/python -m tools.render_assets
	$(BIN)/python -m tools.reference
	$(BIN)/python -m tools.cookbook

$(PIP):
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "This needs Python 3.11 or later. Name one: make PYTHON=python3.13")'
	$(PYTHON) -m venv $(VENV)

$(VENV)/for-play: pyproject.toml | $(PIP)
	$(INSTALL) --editable .
	@touch $@

$(VENV)/for-edit: pyproject.toml constraints.txt | $(PIP)
	$(INSTALL) --constraint constraints.txt --editable '.[editor]'
	@touch $@ $(VENV)/for-play

$(VENV)/for-app: pyproject.toml constraints.txt | $(PIP)
	$(INSTALL) --constraint constraints.txt --editable '.[app]'
	@touch $@ $(VENV)/for-play

$(VENV)/for-browser: $(VENV)/for-work
	$(INSTALL) --constraint constraints.txt --editable '.[dev,browser]'
	@touch $@

$(VENV)/for-work: pyproject.toml constraints.txt | $(PIP)
	$(INSTALL) --constraint constraints.txt --editable '.[dev]'
	@touch $@ $(VENV)/for-play
