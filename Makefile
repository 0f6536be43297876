# Needs Python 3.11 or 3.12; override with `make PYTHON=...`.
PYTHON ?= $(shell for p in python3 python3.12 python3.11; do \
	$$p -c 'import sys; sys.exit(not (3, 11) <= sys.version_info < (3, 13))' 2>/dev/null \
	&& echo $$p && break; done)
BIN := .venv/bin
# The windows are tested on a virtual screen where there is one, and off screen otherwise.
SCREEN := $(if $(shell command -v xvfb-run),xvfb-run -a -s "-screen 0 1920x1080x24",QT_QPA_PLATFORM=offscreen)

.PHONY: demo test lint bundle

demo: .venv/installed
	$(BIN)/vidmocap convert assets/sample.mp4 \
		-o out/sample.bvh -o out/sample.glb -o out/sample.take -o out/sample.mp4

test: .venv/installed-dev
	$(SCREEN) $(BIN)/pytest

lint: .venv/installed-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports --no-cache

# `make bundle ARCHIVE=1` also packs it into one file.
bundle: .venv/installed-bundle
	$(BIN)/python assets/bundle/build.py $(if $(ARCHIVE),--archive)

$(BIN)/python:
	$(or $(PYTHON),$(error vidmocap needs Python 3.11 or 3.12)) -m venv .venv

.venv/installed: pyproject.toml | $(BIN)/python
	$(BIN)/pip install --quiet --editable .
	touch $@

.venv/installed-dev: pyproject.toml | $(BIN)/python
	$(BIN)/pip install --quiet --editable '.[dev]'
	touch $@ .venv/installed

.venv/installed-bundle: pyproject.toml | $(BIN)/python
	$(BIN)/pip install --quiet --editable '.[bundle]'
	touch $@ .venv/installed
