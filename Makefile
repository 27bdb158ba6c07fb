# Every target sets up what it needs in .venv. Only Python 3.11+ and Rust must be there already.
PYTHON ?= python3
BIN := .venv/bin
PIP := $(BIN)/python -m pip install --quiet
export PYO3_PYTHON := $(CURDIR)/$(BIN)/python
export VIRTUAL_ENV := $(CURDIR)/.venv

.PHONY: build demo test test-slow test-browser wasm test-wasm lint format docs bench strength weights table dist test-dist test-platforms fuzz soak

build: .venv/built

.venv/tools: pyproject.toml
	test -x $(BIN)/python || $(PYTHON) -m venv .venv
	$(PIP) "pip>=25.1"
	$(PIP) --group dev
	touch $@

.venv/built: .venv/tools Cargo.toml Cargo.lock $(shell find rust -path rust/wasm -prune -false -o -name '*.rs' -o -name '*.bin' -o -name '*.toml')
	$(BIN)/maturin develop --release --locked --quiet > .venv/build.log
	touch $@

.venv/peers: .venv/tools
	$(PIP) --group bench
	$(PIP) --no-deps douzero==1.1.0
	touch $@

demo: build
	$(BIN)/cardrules check doudizhu "33 999 KK LJ" "999 33" --to-beat 88844
	$(BIN)/cardrules check hokm "2h Ks As" Ks --trick 9h || test $$? = 1
	$(BIN)/cardrules check pasur 7h "Ac 3d 4s 9c" "Ac 3d"
	$(BIN)/cardrules play doudizhu --watch --seed 3
	$(BIN)/cardrules bench

# A file's tests stay in one process, so that what they share is set up once.
PYTEST := $(BIN)/pytest -q --numprocesses auto --dist loadfile
test: build
	cargo test --locked --quiet --workspace --exclude cardrules-bindings
	$(PYTEST)

test-slow: build
	$(PYTEST) -m slow

lint: build .venv/docs
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/lint-imports --no-cache
	$(BIN)/mypy
	$(BIN)/mypy examples/table
	$(BIN)/mypy examples/spades/src
	$(BIN)/mypy examples/chat
	$(BIN)/mypy scripts/manual
	$(BIN)/python -m mypy.stubtest cardrules._native
	$(BIN)/python scripts/write_notices.py --check
	cargo fmt --all --check
	cargo clippy --locked --quiet --workspace --all-targets -- -D warnings

format: .venv/tools
	cargo fmt --all
	$(BIN)/ruff check --fix --quiet --exit-zero --ignore E501
	$(BIN)/ruff format

.venv/docs: .venv/tools
	$(PIP) --group docs
	touch $@

# The manual, in site/. The reference is read from the source, so this builds no Rust.
docs: .venv/docs
	$(BIN)/mkdocs build --strict

.venv/%/installed: | .venv/tools
	scripts/install-release $* $(@D)
	touch $@

# Each run is saved. COMMIT times a wheel of that commit in place of this checkout.
# For example: make bench COMMIT=9418434 FLAGS="-k shuffle"
bench: .venv/peers $(if $(COMMIT),.venv/$(COMMIT)/installed,build)
	$(if $(COMMIT),PYTHONPATH=$(CURDIR)/.venv/$(COMMIT)) $(BIN)/pytest benches \
		--benchmark-save=$(or $(COMMIT),checkout) $(FLAGS)

# DOUZERO is a folder of DouZero's weights. For example: make strength FLAGS="hard-hokm --deals 400"
strength: build .venv/peers
	OPENBLAS_NUM_THREADS=1 $(BIN)/python benches/strength.py $(if $(DOUZERO),--douzero $(DOUZERO)) $(FLAGS)

# Built for this processor alone, which only makes it quicker. Each line needs the ones before it.
EXAMPLE := RUSTFLAGS="-C target-cpu=native" cargo run --locked --release --target-dir target/weights \
	-p cardrules-agents --example
weights:
	$(EXAMPLE) train -- doudizhu 7.5 rust/agents/weights/doudizhu.bin
	$(EXAMPLE) train -- wild 2.4 rust/agents/weights/wild.bin
	$(EXAMPLE) train -- doudizhu_guesser 0.5 rust/agents/weights/doudizhu_guesser.bin
	$(EXAMPLE) train -- wild_guesser 0.25 rust/agents/weights/wild_guesser.bin
	$(EXAMPLE) fit_bidding -- rust/agents/src/doudizhu/hand_model.bin
	$(EXAMPLE) train -- hokm 0.8 rust/agents/weights/hokm.bin
	$(EXAMPLE) fit_trump -- rust/agents/src/hokm/trump_model.bin

# For example: make table FLAGS="--host 0.0.0.0 --port 8080"
table: build
	$(BIN)/python examples/table/server.py $(FLAGS)

# Needs Chromium.
test-browser: build docs
	$(PIP) --group browser
	$(BIN)/pytest -q tests/examples/table/in_browser.py tests/manual_in_browser.py

wasm:
	scripts/build-wasm

# Needs Chromium, and either Node and TypeScript or micromamba to fetch them.
NODE := $(CURDIR)/target/wasm/node
test-wasm: build wasm
	$(PIP) --group browser
	command -v tsc || test -d $(NODE) || micromamba create -qy -p $(NODE) -c conda-forge nodejs typescript
	$$(command -v tsc > /dev/null || echo micromamba run -p $(NODE)) $(BIN)/pytest -q tests/wasm/beside_python.py

PYTHONS ?= 3.11 3.12 3.13 3.14 3.14t 3.15
dist: .venv/tools
	$(PIP) --group dist
	scripts/build-dist $(PYTHONS)

# Needs micromamba, to fetch each Python.
test-dist:
	scripts/test-dist $(PYTHONS)

# For Debian 12 on x86-64, with micromamba. FLAGS go to pytest.
PLATFORMS ?= macos musl windows aarch64
test-platforms: .venv/tools
	$(PIP) --group dist
	failed=; for name in $(PLATFORMS); do scripts/platforms/$$name $(FLAGS) || failed="$$failed $$name"; done; \
		test -z "$$failed" || { echo "Failed:$$failed"; false; }

soak: test-slow
	$(BIN)/pytest -q -s tests/hostile/soak.py

# The core has no unsafe code, so it is fuzzed on stable Rust with no sanitizer.
FUZZ_SECONDS ?= 180
FUZZ := -max_total_time=$(FUZZ_SECONDS) -timeout=10 -dict=fuzz/words.dict -artifact_prefix=fuzz/found/
fuzz: build
	$(PIP) atheris
	cargo fuzz --version || cargo install --locked cargo-fuzz
	mkdir -p fuzz/found/text fuzz/found/moves fuzz/found/records fuzz/found/views
	cargo fuzz run --sanitizer none --fuzz-dir fuzz/rust card_text fuzz/found/text -- $(FUZZ)
	$(BIN)/python fuzz/moves.py fuzz/found/moves $(FUZZ)
	$(BIN)/python fuzz/records.py fuzz/found/records tests/compat/records -max_len=8000 $(FUZZ)
	$(BIN)/python fuzz/views.py fuzz/found/views -max_len=64 -len_control=0 $(FUZZ)
