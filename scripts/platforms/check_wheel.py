"""Fails unless a wheel has this tag, its notices, and a module that fits that platform."""

import argparse
import re
import sys
from collections.abc import Iterator
from pathlib import Path
from zipfile import ZipFile

import lief

PROCESSORS = {"x86_64": "x86_64", "amd64": "x86_64", "aarch64": "arm64", "arm64": "arm64"}
# By the start of a tag: the module's format, and the libraries that every such system has.
SYSTEMS = {
    "manylinux": ("ELF", r"lib(c|m|dl|pthread|gcc_s)\.so\.\d|ld-linux.*"),
    "musllinux": ("ELF", r"libc(\.musl.*)?\.so(\.1)?"),
    "macosx": ("MACHO", r"/usr/lib/lib(System\.B|iconv\.2|charset\.1)\.dylib|@rpath/cardrules.*"),
    "win": ("PE", r"(python3\d+|kernel32|ntdll|msvcrt|bcryptprimitives|api-ms-win-.*)\.dll"),
}


def faults(wheel: Path, tag: str) -> Iterator[str]:
    with ZipFile(wheel) as archive:
        names = archive.namelist()
        [module] = (name for name in names if name.endswith((".so", ".pyd")))
        binary = lief.parse(archive.read(module)).abstract
    if tag not in wheel.stem.rpartition("-")[2].split("."):
        yield f"it is not tagged {tag}"
    if not any(name.endswith("/licenses/NOTICES.txt") for name in names):
        yield "it has no notices"
    [(format, allowed)] = (SYSTEMS[system] for system in SYSTEMS if tag.startswith(system))
    [processor] = (PROCESSORS[name] for name in PROCESSORS if tag.endswith(name))
    found = binary.format.name, binary.header.architecture.name.lower()
    if found != (format, processor):
        yield f"its module is {' for '.join(found)}"
    if not any(each.name.lstrip("_") == "PyInit__native" for each in binary.exported_functions):
        yield "its module does not export PyInit__native"
    for library in binary.libraries:
        if not re.fullmatch(allowed, library, re.IGNORECASE):
            yield f"it needs {library}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("wheel", type=Path)
    parser.add_argument("tag")
    given = parser.parse_args()
    if found := list(faults(given.wheel, given.tag)):
        sys.exit(f"{given.wheel.name}: {'; '.join(found)}")


if __name__ == "__main__":
    main()
