"""Finds the two builds of cardrules, and points a new process at one of them."""

import os
from pathlib import Path

import cardrules
from harness import RELEASE

RELEASE_VARIABLE = "CARDRULES_RELEASE"


def our_folder() -> Path:
    return Path(cardrules.__file__).resolve().parent.parent


def release_folder() -> Path:
    """Where `make bench` installs the release, unless the environment names another folder."""
    usual = Path(__file__).parent.parent / ".venv" / RELEASE
    folder = Path(os.environ.get(RELEASE_VARIABLE) or usual).resolve()
    if not (folder / "cardrules" / "__init__.py").exists():
        raise FileNotFoundError(
            f"{folder} does not hold cardrules: run `make bench`, "
            f"or set {RELEASE_VARIABLE} to a folder in which {RELEASE} is installed"
        )
    return folder


def environment_for(folder: Path) -> dict[str, str]:
    """For a process that imports cardrules from `folder`, and hashes text as the others do."""
    return os.environ | {"PYTHONPATH": str(folder), "PYTHONHASHSEED": "0"}
