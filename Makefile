# `make play` and `make test` need only Python and make: they set up .tools/ and .venv/ themselves.
# ARGS goes to JupyterLab (make play ARGS="--port 8890"), to `golf-widget site` (make site ARGS=homework.md)
# or to pytest (make quick ARGS=tests/game).

PYTHON ?= $(shell command -v python3 || command -v python)
LOCAL_UV := .tools/bin/uv
UV ?= $(LOCAL_UV)
BIN := .venv/bin
SYNC := $(UV) sync --frozen --inexact
PYTEST := $(BIN)/pytest --numprocesses auto --maxprocesses 4 --dist loadgroup
NODE_MODULES := js/node_modules/.package-lock.json

export UV_PROJECT_ENVIRONMENT := .venv
export UV_SYSTEM_CERTS ?= true
# As pip does. Otherwise the first table waits while NumPy is compiled.
export UV_COMPILE_BYTECODE ?= true
export GOLF_WIDGET_CACHE ?= $(CURDIR)/.tools/pyodide
unexport VIRTUAL_ENV

.PHONY: help play site lite quick test check bundle uv environment

help:
	@echo "make play     open the play notebook in JupyterLab"
	@echo "make site     build the static site in dist/site, and serve it"
	@echo "make lite     build JupyterLite with the notebooks in dist/lite"
	@echo "make quick    run the tests that need no browser, network or install, in about two minutes"
	@echo "make test     run every test, the browser tests included"
	@echo "make check    lint, check types and imports, and compare the bundle (needs Node)"
	@echo "make bundle   rebuild the table's bundle from js/ (needs Node)"

play: uv
	$(SYNC) --no-default-groups
	exec $(BIN)/golf-widget -- $(ARGS)

site: uv
	$(SYNC) --no-default-groups
	exec $(BIN)/golf-widget site dist/site --serve $(ARGS)

lite: environment
	$(BIN)/python scripts/build_lite.py dist/lite

quick: environment
	$(PYTEST) -m "not slow" $(ARGS)

test: environment
	$(BIN)/python scripts/get_browsers.py
	$(BIN)/python scripts/get_pyodide.py
	$(PYTEST) $(ARGS)

check: environment $(NODE_MODULES)
	$(UV) lock --check
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports --no-cache
	cd js && npm run --silent check
	rm -rf .tools/bundle .tools/site-bundle .tools/room-bundle .tools/export-bundle
	cd js && npm run --silent build -- --outdir=../.tools/bundle
	cd js && npm run --silent build:site -- --outdir=../.tools/site-bundle
	cd js && npm run --silent build:room -- --outdir=../.tools/room-bundle
	cd js && npm run --silent build:export -- --outdir=../.tools/export-bundle
	@diff -rq .tools/bundle golf_widget/hosts/notebook/static && diff -rq .tools/site-bundle golf_widget/hosts/site/static \
		&& diff -rq .tools/room-bundle golf_widget/hosts/room/static && diff -rq .tools/export-bundle golf_widget/hosts/export/static \
		|| { echo "The bundle is out of date: run make bundle."; exit 1; }

bundle: $(NODE_MODULES)
	cd js && npm run --silent build && npm run --silent build:site && npm run --silent build:room && npm run --silent build:export

environment: uv
	$(SYNC)

uv: $(filter $(LOCAL_UV),$(UV))

$(LOCAL_UV):
	$(or $(PYTHON),$(error Python was not found: install it, or pass PYTHON=/path/to/python)) scripts/get_uv.py

$(NODE_MODULES): js/package-lock.json
	cd js && npm ci --no-audit --no-fund
