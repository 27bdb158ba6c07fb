"""Fails unless a folder has just one wheel for each Python, and all are for one platform."""

import argparse
import sys
from pathlib import Path


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("pythons", help='such as "3.13 3.14 3.14t"')
    parser.add_argument("platform", help="a part of the platform tag, or nothing for any")
    given = parser.parse_args()
    wanted = sorted("cp" + python.replace(".", "") for python in given.pythons.split())
    built = []
    for wheel in given.folder.glob("*.whl"):
        *_, abi, platform = wheel.stem.split("-")
        if given.platform not in platform:
            sys.exit(f"{wheel.name} is not for {given.platform}")
        built.append(abi)
    if sorted(built) != wanted:
        sys.exit(f"wanted wheels for {wanted}, but found {sorted(built)}")


if __name__ == "__main__":
    main()
