# uv fetches Python 3.14 and the libraries. Where it is missing, it is put into .uv first.
UV := $(or $(shell command -v uv),.uv/bin/uv)
RUN := $(UV) run --quiet

.PHONY: play test check bench art pictures

play: $(UV)
	@$(UV) run puzzlebobble $(ARGS)

test: $(UV)
	$(RUN) --group test pytest --numprocesses 2 $(ARGS)

check: $(UV)
	$(RUN) --all-groups ruff check
	$(RUN) --all-groups ruff format --check
	$(RUN) --all-groups mypy --strict
	$(RUN) --all-groups lint-imports

bench: $(UV)
	$(RUN) --group test python -m tests.benchmarks $(ARGS)

art: $(UV)
	$(RUN) --group art python -m models

pictures: $(UV)
	$(RUN) --group art python -m docs.pictures

# Debian's Python comes with venv but without ensurepip, so the system's pip is the second try.
.uv/bin/uv:
	(python3 -m venv .uv && .uv/bin/pip install --quiet uv) \
		|| (rm -rf .uv && python3 -m pip install --quiet --target .uv uv)
