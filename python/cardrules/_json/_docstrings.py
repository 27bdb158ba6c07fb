"""Finds the docstrings of classes and of their fields, which Python keeps only in the source."""

import ast
import inspect
import textwrap
from functools import cache
from itertools import pairwise


def summary(cls: type) -> str | None:
    """The first paragraph of a class's docstring."""
    text = inspect.cleandoc(cls.__doc__ or "")
    # A dataclass with no docstring is given its signature as one.
    if text.startswith(f"{cls.__name__}("):
        return None
    return " ".join(text.partition("\n\n")[0].split())


def field_docstring(cls: type, name: str) -> str | None:
    for owner in cls.__mro__:
        if text := _own_field_docstrings(owner).get(name):
            return " ".join(text.split())
    return None


@cache
def _own_field_docstrings(cls: type) -> dict[str, str | None]:
    try:
        [definition] = ast.parse(textwrap.dedent(inspect.getsource(cls))).body
    except (OSError, TypeError, SyntaxError):
        # A native class has docstrings on its getters. One typed at the prompt has none.
        members = vars(cls).items()
        return {name: part.__doc__ for name, part in members if inspect.isgetsetdescriptor(part)}
    found: dict[str, str | None] = {}
    for statement, following in pairwise(ast.iter_child_nodes(definition)):
        match statement, following:
            case ast.AnnAssign(target=ast.Name(id=name)), ast.Expr(ast.Constant(str(text))):
                found[name] = text
    return found
