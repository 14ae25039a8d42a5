# `make run` plays, and `make test` checks everything. Both install what they need, inside this folder.

PYTHON ?= python3
ARGS ?=

DEV := .venv/bin
APP := .build/app/bin
PLAIN := .build/plain/bin
LOWEST := .build/lowest/bin
CLIENT := src/fracas/server/static
INSTALL := -m pip install --quiet --disable-pip-version-check --constraint constraints.txt
SOURCES := $(shell find src -type f -not -path '*/__pycache__/*' -not -path '$(CLIENT)/*')
WEB_SOURCES := $(shell find web -name node_modules -prune -o -type f -print)

# The dev tools, with the wheel's modules in front of the source.
COMPILED := PYTHONPATH=$(CURDIR)/.build/compiled $(DEV)/python

# These also run uncompiled, where a class can be patched and an int has no bounds.
RULE_TESTS := tests/kernel/test_match.py tests/kernel/test_numbers.py tests/combat/test_numbers.py \
	tests/combat/test_effects.py tests/games/blocks/test_attack.py tests/games/arena/test_signature_skills.py \
	$(wildcard tests/games/*/rulings)

# These use the libraries that Fracas depends on.
LIBRARY_TESTS := tests/choreography/test_art.py tests/packs tests/cli tests/envs tests/lab tests/server tests/release/test_formats.py

# The tests start hundreds of Python processes, and each would otherwise compile Fracas's modules again.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: run test test-wheel test-source lint app client types reference soak bench lowest constraints prerequisites clean
.DELETE_ON_ERROR:

# While the wheel is out of date, the source is served, and the wheel is built meanwhile.
run:
	@$(MAKE) --question --old-file=prerequisites app >/dev/null && exec $(APP)/fracas serve $(ARGS); \
	$(MAKE) --no-print-directory -j2 client .build/plain/.done && \
	exec $(PYTHON) scripts/first_run.py '$(MAKE) app' $(PLAIN)/fracas $(APP)/fracas serve $(ARGS)

# The source is checked while the wheel is compiled and tested.
test:
	@$(MAKE) --no-print-directory -j2 test-wheel test-source

test-wheel: .build/compiled/.done app lint
	$(DEV)/python scripts/programs.py
	chromium="$$($(DEV)/python scripts/chromium.py)" && CHROMIUM="$$chromium" REFERENCE_SHARE=0.1 \
		$(COMPILED) -m pytest -q -n 2 --dist worksteal -m "not source"

test-source: lint
	cd web && npm test
	$(DEV)/pytest -q -m source
	$(DEV)/pytest -q $(RULE_TESTS)

lint: .venv/.done web/node_modules/.done
	$(DEV)/ruff check
	$(DEV)/ruff format --check
	$(DEV)/mypy
	$(DEV)/lint-imports --no-cache
	cd web && npm run lint && npm run types

app: .build/app/.done
client: $(CLIENT)/index.html

# Regenerates the client's wire types, and the reference pages, from the Python declarations,
# and the engine's copy of Dungeon's sentences from the client.
types: .venv/.done web/node_modules/.done
	cd web && npm test -- rewording --update
	$(DEV)/python -m fracas.server.typescript web/src
	$(DEV)/python -m fracas.server.studio.reference docs/reference

# Every reference row with its full number of games.
reference: .venv/.done .build/compiled/.done
	REFERENCE_SHARE=1 $(COMPILED) -m pytest -q -n auto tests/games/*/test_reference.py

# The random games, generated messages and kills that `make test` samples, at their full size.
soak: .venv/.done .build/compiled/.done
	SOAK_SHARE=1 $(COMPILED) -m pytest -q -n auto tests/soak

bench: .venv/.done app .build/compiled/.done
	$(DEV)/python bench/speed.py $(APP)/fracas $(DEV)/fracas
	$(APP)/python bench/clone.py
	$(APP)/python bench/hooks.py
	$(APP)/python bench/bots.py
	$(APP)/python bench/search.py
	$(APP)/python bench/blocks.py
	$(APP)/python bench/arena.py
	$(APP)/python bench/packs.py
	$(COMPILED) bench/lab.py
	$(DEV)/python bench/load.py $(APP)/fracas
	PYTHONPATH=. $(DEV)/python bench/cluster.py $(APP)/fracas
	$(DEV)/python bench/battles.py $(APP)/fracas
	PYTHONPATH=$(CURDIR)/.build/compiled:bench $(DEV)/python -m stalls $(APP)/fracas
	CHROMIUM="$$($(DEV)/python scripts/chromium.py)" $(DEV)/python bench/frames.py $(APP)/fracas
	CHROMIUM="$$($(DEV)/python scripts/chromium.py)" PYTHONPATH=. $(DEV)/python bench/web.py $(APP)/fracas

# Installs the oldest version that pyproject.toml allows of each dependency, and tests Fracas on them.
lowest: client | prerequisites
	$(PYTHON) -m venv --clear .build/lowest
	$(LOWEST)/python -m pip install --quiet --disable-pip-version-check uv
	$(LOWEST)/uv pip install --python $(LOWEST)/python --resolution lowest-direct --editable '.[dask,envs,meta,postgres,tune]'
	$(LOWEST)/uv pip install --python $(LOWEST)/python --quiet aiohttp httpx hypothesis openpyxl pytest requests websocket-client
	$(LOWEST)/pytest -q $(LIBRARY_TESTS) $(ARGS)

# Pins the newest versions of every Python dependency.
constraints: | prerequisites
	$(PYTHON) -m venv --clear .build/pins
	.build/pins/bin/python -m pip install --quiet --editable '.[dev]'
	.build/pins/bin/python -m pip list --format freeze --exclude fracas --exclude pip > constraints.txt

clean:
	rm -rf .venv .build web/node_modules $(CLIENT)

prerequisites:
	@PYTHON='$(PYTHON)' sh scripts/prerequisites.sh

web/node_modules/.done: web/package-lock.json | prerequisites
	cd web && npm ci
	@touch $@

$(CLIENT)/index.html: web/node_modules/.done $(WEB_SOURCES)
	cd web && npm run build

.venv/.done: pyproject.toml constraints.txt | prerequisites
	$(PYTHON) -m venv .venv
	$(DEV)/python $(INSTALL) --editable '.[dev]'
	@touch $@

.build/plain/.done: pyproject.toml constraints.txt | prerequisites
	@echo "Installing Fracas."
	$(PYTHON) -m venv .build/plain
	$(PLAIN)/python $(INSTALL) --no-compile --editable .
	@touch $@

.build/wheel/.done: $(SOURCES) $(CLIENT)/index.html pyproject.toml hatch_build.py scripts/expand.py scripts/compile.py | prerequisites
	@echo "Building Fracas. With a C compiler this takes a few minutes."
	rm -rf .build/wheel
	$(PYTHON) -m venv .build/app
	FRACAS_CLIENT=$(CURDIR)/$(CLIENT) $(APP)/python -m pip wheel --quiet --disable-pip-version-check --no-deps --wheel-dir .build/wheel .
	@touch $@

.build/app/.done: .build/wheel/.done constraints.txt
	$(APP)/python $(INSTALL) --no-deps --force-reinstall .build/wheel/*.whl
	$(APP)/python $(INSTALL) .build/wheel/*.whl
	@$(APP)/fracas --version
	@touch $@

.build/compiled/.done: .build/wheel/.done
	rm -rf .build/compiled
	$(APP)/python -m zipfile --extract .build/wheel/*.whl .build/compiled
	@touch $@
