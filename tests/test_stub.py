"""The native stub shows an editor the same help as `help()`, and is in no import circle."""

import ast
import inspect
from importlib.resources import files

from cardrules import _native

STUB = ast.parse((files("cardrules") / "_native.pyi").read_text(encoding="utf-8"))
DEFINITIONS = (ast.ClassDef, ast.FunctionDef)


def documented():
    """Each definition in the stub but special methods: its name, its node and the built object."""
    for node in STUB.body:
        if isinstance(node, DEFINITIONS) and not node.name.startswith("_"):
            built = getattr(_native, node.name)
            yield node.name, node, built
            for member in node.body:
                if isinstance(member, DEFINITIONS) and not member.name.startswith("__"):
                    yield f"{node.name}.{member.name}", member, getattr(built, member.name)


def test_every_native_name_is_in_the_stub():
    assert set(_native.__all__) - {name for name, _, _ in documented()} == {"__version__"}


def test_every_docstring_is_the_built_modules():
    stale = [
        name
        for name, node, built in documented()
        if not built.__doc__ or ast.get_docstring(node) != inspect.cleandoc(built.__doc__)
    ]
    assert not stale, "write the doc comment in Rust, build, and run scripts/sync_stub.py"


def test_the_stub_imports_nothing_that_imports_it():
    imported = {
        node.module for node in STUB.body if isinstance(node, ast.ImportFrom) and node.level
    }
    assert imported <= {
        "_basics.enums",
        "_basics.kinds",
        "_basics.effort",
        "_basics.learning",
        "_text",
    }
