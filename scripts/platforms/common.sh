# What the scripts of `make test-platforms` share. Each keeps its tools in a folder of its own under
# target/platforms, and sets up only what is missing there.
set -euo pipefail
root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
here=$root/scripts/platforms
rust=$root/target/platforms/rust
builds=$root/target/platforms/build
work=$root/target/platforms/$(basename "$0")
pytest_arguments=("$@")
export PATH="$rust/bin:$root/.venv/bin:$PATH"
unset PYO3_PYTHON VIRTUAL_ENV
mkdir -p "$work"
cd "$work"

debian_packages() {
    dpkg --status "$@" &> /dev/null && return
    apt-get update -qq
    apt-get install -y -qq --no-install-recommends "$@"
}

# Usage: conda_packages FOLDER PACKAGE...
conda_packages() {
    [[ -d $1 ]] || micromamba create --quiet --yes --channel conda-forge --prefix "$(realpath "$1")" "${@:2}"
}

# Usage: build_wheel TARGET PYTHON TAG FLAG...
build_wheel() {
    rm -rf "$work/wheel"
    # A target with no prebuilt standard library needs `-Z build-std`, which RUSTC_BOOTSTRAP allows.
    (cd "$root" && RUSTC_BOOTSTRAP=1 maturin build --quiet --release --locked --strip --target "$1" \
        --interpreter "python$2" --target-dir "$builds" --out "$work/wheel" "${@:4}")
    python "$here/check_wheel.py" "$work"/wheel/*.whl "$3"
}

# Usage: install_test_packages PYTHON FOLDER TAG MORE...   From outside, since emulation is slow.
install_test_packages() {
    python -m pip install --quiet --only-binary :all: --python-version "$1" --target "$2" \
        --platform "$3" --group "$root/pyproject.toml:wheel-test" pip "${@:4}"
}

# Under Wine, Python cannot start with a file as a standard stream.
piped() {
    : | "$@" 2>&1 | cat
}

# Usage: test_wheel PYTHON_COMMAND...   In a copy, so that only the wheel can be imported.
test_wheel() {
    piped "$@" -m pip install --quiet --no-index --force-reinstall wheel/*.whl
    rm -rf project
    mkdir project
    cp -r "$root"/{tests,docs,examples,benches,scripts,*.md,NOTICES.txt,Makefile,pyproject.toml} project
    cd project
    piped "$@" -m pytest -q -p no:cacheprovider --numprocesses auto --dist loadfile "${pytest_arguments[@]}"
}

conda_packages "$rust" rust=1.93.1 rust-src \
    rust-std-{aarch64-unknown-linux-gnu,aarch64-apple-darwin,x86_64-apple-darwin,x86_64-pc-windows-msvc}
