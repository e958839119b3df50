# The Python that has `invaders`.
PYTHON ?= python

# A folder for this system that needs no Python: dist/my_game.
.PHONY: app
app:
	$(PYTHON) -m pip install --quiet --editable . "pyinstaller>=6.15"
	$(PYTHON) -P -m game app my_game
