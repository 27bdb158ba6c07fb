"""The package's source files, for the tests that read them as an editor or a linter does."""

import ast
from functools import cache
from pathlib import Path

import cardrules

PACKAGE = Path(cardrules.__file__).parent


@cache
def parsed(path):
    return ast.parse(path.read_text(encoding="utf-8"))


def files_outside(*folders):
    """The package's Python files, less those in these folders of it."""
    paths = sorted(PACKAGE.rglob("*.py"))
    return [path for path in paths if path.relative_to(PACKAGE).parts[0] not in folders]
