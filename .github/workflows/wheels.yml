name: Test and build wheels

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

env:
  PYTHONS: 3.11 3.12 3.13 3.14 3.14t 3.15

jobs:
  test:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - run: make lint test
      - run: CHROMIUM=$(command -v google-chrome) make test-browser

  wheels:
    needs: test
    name: ${{ matrix.os }} ${{ matrix.libc }}
    runs-on: ${{ matrix.os }}
    strategy:
      fail-fast: false
      matrix:
        include:
          - { os: ubuntu-latest, libc: "2014" }
          - { os: ubuntu-latest, libc: musllinux_1_2 }
          - { os: ubuntu-24.04-arm, libc: "2014" }
          - { os: ubuntu-24.04-arm, libc: musllinux_1_2 }
          - { os: macos-latest }
          - { os: macos-15-intel }
          - { os: windows-latest }
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          # The last is the one that the tests run on.
          python-version: |
            3.15
            3.14t
            3.14
            3.13
            3.12
            3.11
      - uses: PyO3/maturin-action@v1
        with:
          manylinux: ${{ matrix.libc || 'auto' }}
          args: --release --locked --strip --out dist --interpreter ${{ env.PYTHONS }}
      - name: Test a wheel
        if: matrix.libc != 'musllinux_1_2'
        run: |
          python -m pip install --no-index --find-links dist cardrules
          python -m pip install pytest hypothesis numpy
          python -m pytest -q
      - name: Test a wheel on musl
        if: matrix.libc == 'musllinux_1_2'
        run: |
          docker run --rm --volume "$PWD:/work" --workdir /work python:3.12-alpine sh -ec '
            pip install --no-index --find-links dist cardrules
            pip install pytest hypothesis numpy
            pytest -q'
      - uses: actions/upload-artifact@v4
        with:
          name: wheels-${{ strategy.job-index }}
          path: dist

  source:
    needs: test
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - uses: PyO3/maturin-action@v1
        with:
          command: sdist
          args: --out dist
      - uses: actions/upload-artifact@v4
        with:
          name: source
          path: dist
