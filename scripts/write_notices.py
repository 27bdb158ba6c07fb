"""Writes each NOTICES.txt: the licences of the crates in a wheel, and in the WebAssembly module.

With --check it writes nothing, and fails if one is out of date.
"""

import json
import subprocess
import sys
from collections import defaultdict
from pathlib import Path

ROOT = Path(__file__).parent.parent
FILES = {"cardrules-bindings": "NOTICES.txt", "cardrules-wasm": "rust/wasm/NOTICES.txt"}
TARGETS = "x86_64-unknown-linux-gnu", "aarch64-apple-darwin", "x86_64-pc-windows-msvc"
HEADING = """\
The compiled module of cardrules has code from the Rust crates below, and from Rust's standard
library, which is copyright The Rust Project Contributors under the same MIT licence.
A crate that offers a choice of licences is used under MIT.
"""


def cargo(*arguments: str) -> str:
    return subprocess.check_output(["cargo", *arguments, "--locked"], cwd=ROOT, encoding="utf-8")


def linked_crates(package: str) -> dict[str, dict[str, str]]:
    """The metadata of each, by its name and version."""
    tree = cargo(
        *f"tree --package {package} --edges normal,no-proc-macro --prefix none".split(),
        *(f"--target={target}" for target in TARGETS),
    )
    linked = {" ".join(line.split()[:2]) for line in tree.splitlines()}
    platforms = (f"--filter-platform={target}" for target in TARGETS)
    return {
        name: crate
        for crate in json.loads(cargo("metadata", "--format-version=1", *platforms))["packages"]
        if crate["source"] and (name := f"{crate['name']} v{crate['version']}") in linked
    }


def licence_of(crate: dict[str, str]) -> str:
    folder = Path(crate["manifest_path"]).parent
    files = sorted(path for path in folder.iterdir() if path.name.upper().startswith("LICEN"))
    if not files:
        return f"It has no licence file. Its licence is {crate['license']}: {crate['repository']}"
    chosen = [path for path in files if "MIT" in path.name] or files
    return "\n\n".join(path.read_text(encoding="utf-8").strip() for path in chosen)


def notices(package: str) -> str:
    crates_under = defaultdict(list)
    for name, crate in sorted(linked_crates(package).items()):
        crates_under[licence_of(crate)].append(name)
    sections = (f"{', '.join(names)}\n\n{text}\n" for text, names in crates_under.items())
    return f"\n{'=' * 80}\n".join([HEADING, *sections])


if __name__ == "__main__":
    for package, name in FILES.items():
        if sys.argv[1:] != ["--check"]:
            (ROOT / name).write_text(notices(package), encoding="utf-8")
        elif (ROOT / name).read_text(encoding="utf-8") != notices(package):
            sys.exit(f"{name} is out of date: run scripts/write_notices.py")
