name: Test, build and publish

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

env:
  PYTHONS: 3.11 3.12 3.13 3.14 3.15
  FREE_THREADED_PYTHON: 3.14t

defaults:
  run:
    shell: bash

jobs:
  test:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - run: make lint test test-slow
      - run: CHROMIUM=$(command -v google-chrome) make test-browser test-wasm

  oldest-rust:
    runs-on: ubuntu-latest
    env:
      RUSTUP_TOOLCHAIN: "1.88" # The rust-version in Cargo.toml.
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal
      - run: cargo check --locked --workspace
      - run: cargo test --locked --workspace --exclude cardrules-bindings

  wheels:
    needs: test
    name: ${{ matrix.target }}
    runs-on: ${{ matrix.os }}
    strategy:
      fail-fast: false
      matrix:
        # maturin-action picks its container by the target, and with none builds on the host.
        include:
          - { os: ubuntu-latest, target: x86_64-unknown-linux-gnu, libc: "2014" }
          - { os: ubuntu-latest, target: x86_64-unknown-linux-musl, libc: musllinux_1_2 }
          - { os: ubuntu-24.04-arm, target: aarch64-unknown-linux-gnu, libc: "2014" }
          - { os: ubuntu-24.04-arm, target: aarch64-unknown-linux-musl, libc: musllinux_1_2 }
          - { os: macos-latest, target: aarch64-apple-darwin }
          - { os: macos-15-intel, target: x86_64-apple-darwin }
          - { os: windows-latest, target: x86_64-pc-windows-msvc }
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        with:
          # The last is the one that the tests run on.
          python-version: |
            3.15
            3.14
            3.13
            3.12
            3.11
      - uses: PyO3/maturin-action@v1
        with:
          target: ${{ matrix.target }}
          manylinux: ${{ matrix.libc || 'auto' }}
          args: --release --locked --strip --out dist --interpreter ${{ env.PYTHONS }}
      - name: Test a wheel
        if: matrix.libc != 'musllinux_1_2'
        run: |
          python -m pip install --no-index --find-links dist cardrules
          python -m pip install "pip>=25.1"
          python -m pip install --group wheel-test
          python -m pytest -q
      - name: Test a wheel on musl
        if: matrix.libc == 'musllinux_1_2'
        run: |
          docker run --rm --volume "$PWD:/project" --workdir /project python:3.12-alpine sh -ec '
            pip install --no-index --find-links dist cardrules
            pip install "pip>=25.1"
            pip install --group wheel-test
            pytest -q'
      # Once it is installed, it also answers to the name 3.14. So it comes last, in its own pass.
      - uses: actions/setup-python@v6
        with:
          python-version: ${{ env.FREE_THREADED_PYTHON }}
      - uses: PyO3/maturin-action@v1
        with:
          target: ${{ matrix.target }}
          manylinux: ${{ matrix.libc || 'auto' }}
          args: --release --locked --strip --out dist --interpreter ${{ env.FREE_THREADED_PYTHON }}
      - name: Test the free-threaded wheel
        if: matrix.libc != 'musllinux_1_2'
        run: |
          python -m pip install --no-index --find-links dist cardrules
          python -m pip install "pip>=25.1"
          python -m pip install --group wheel-test
          python -m pytest -q tests/basics tests/hostile
      - name: Require one wheel for each Python
        env:
          PLATFORM_TAG: ${{ matrix.libc == '2014' && 'manylinux2014' || matrix.libc }}
        run: python scripts/count_wheels.py dist "$PYTHONS $FREE_THREADED_PYTHON" "$PLATFORM_TAG"
      - uses: actions/upload-artifact@v6
        with:
          name: dist-${{ matrix.target }}
          path: dist
          if-no-files-found: error

  source:
    needs: test
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v6
      - uses: PyO3/maturin-action@v1
        with:
          command: sdist
          args: --out dist
      - uses: actions/upload-artifact@v6
        with:
          name: dist-source
          path: dist
          if-no-files-found: error

  extras:
    needs: wheels
    runs-on: ubuntu-latest
    strategy:
      fail-fast: false
      matrix:
        # Each is installed alone, so that none can lean on another's packages.
        include:
          - extra: dask
            use: import distributed
          - extra: gymnasium
            use: cardrules.envs.gymnasium_env("hokm").reset(seed=1)
          - extra: numpy
            use: cardrules.envs.vector_env("hokm", 2).reset(seed=1)
          - extra: pettingzoo
            use: cardrules.envs.pettingzoo_env("hokm").reset(seed=1)
          - extra: testing
            use: import hypothesis, cardrules.testing
    steps:
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - uses: actions/download-artifact@v7
        with:
          name: dist-x86_64-unknown-linux-gnu
          path: dist
      - name: Install the extra and use it
        env:
          EXTRA: ${{ matrix.extra }}
          USE: ${{ matrix.use }}
        run: |
          wheels=(dist/*-cp311-*.whl)
          python -m pip install "${wheels[0]}[$EXTRA]"
          python -c "import cardrules; $USE"

  publish:
    if: github.event_name == 'push' && github.ref_type == 'tag'
    needs: [oldest-rust, wheels, source, extras]
    runs-on: ubuntu-latest
    environment: release
    permissions:
      id-token: write # Trusted publishing needs this, and no stored secret.
    steps:
      - uses: actions/download-artifact@v7
        with:
          pattern: dist-*
          merge-multiple: true
          path: dist
      - name: Require the tag to name the version that was built
        run: test -f "dist/cardrules-${GITHUB_REF_NAME#v}.tar.gz"
      - uses: pypa/gh-action-pypi-publish@release/v1
