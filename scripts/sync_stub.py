"""Copies the built module's names and docstrings into its stub, so that editors show them.

The docstrings are written once, in Rust. Build, run this, and then run `ruff format`.
"""

import ast
import inspect
import textwrap
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from cardrules import _native

STUB = Path(__file__).parents[1] / "python" / "cardrules" / "_native.pyi"


class Edit(NamedTuple):
    """Replaces the stub's lines from `start` up to `stop`, counted from 0."""

    start: int
    stop: int
    text: str


def docstring_edit(node: ast.ClassDef | ast.FunctionDef, doc: str, lines: list[str]) -> Edit:
    ending = "\n" if "\n" in doc else ""
    text = textwrap.indent(f'"""{doc}{ending}"""', " " * (node.col_offset + 4))
    first = node.body[0]
    start, stop = first.lineno - 1, first.end_lineno or first.lineno
    if ast.get_docstring(node) is not None:
        return Edit(start, stop, text)
    if isinstance(node, ast.ClassDef):
        return Edit(node.lineno, node.lineno, text + "\n")
    return Edit(start, stop, lines[start].removesuffix(" ...") + "\n" + text)


def edits_in(body: list[ast.stmt], owner: object, lines: list[str]) -> Iterator[Edit]:
    for node in body:
        if isinstance(node, ast.Assign) and ast.unparse(node.targets[0]) == "__all__":
            names = "".join(f'    "{name}",\n' for name in sorted(_native.__all__))
            yield Edit(node.lineno - 1, node.end_lineno or node.lineno, f"__all__ = [\n{names}]")
        # Special methods have Python's own docstrings, and the stub's own types have none.
        if not isinstance(node, ast.ClassDef | ast.FunctionDef) or node.name.startswith("__"):
            continue
        if not hasattr(owner, node.name):
            continue
        built = getattr(owner, node.name)
        if not built.__doc__:
            print(f"{node.name} needs a doc comment in Rust")
            continue
        yield docstring_edit(node, inspect.cleandoc(built.__doc__), lines)
        if isinstance(node, ast.ClassDef):
            yield from edits_in(node.body, built, lines)


def main() -> None:
    source = STUB.read_text(encoding="utf-8")
    lines = source.splitlines()
    for edit in sorted(edits_in(ast.parse(source).body, _native, lines), reverse=True):
        lines[edit.start : edit.stop] = [edit.text]
    STUB.write_text("\n".join(lines) + "\n", encoding="utf-8", newline="\n")


if __name__ == "__main__":
    main()
