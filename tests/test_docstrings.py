"""Every public name, method, property and field has a docstring in the source or the stub."""

import ast
import importlib
import itertools
import pkgutil
from pathlib import Path
from typing import NamedTuple

import pytest

import cardrules
from sources import PACKAGE, parsed

PUBLIC_MODULES = ["cardrules"] + [
    module.name
    for module in pkgutil.walk_packages(cardrules.__path__, "cardrules.")
    if "._" not in module.name
]


class Definition(NamedTuple):
    name: str
    path: Path
    node: ast.AST
    has_docstring: bool


def source_of(place):
    paths = place.with_suffix(".pyi"), place.with_suffix(".py"), place / "__init__.py"
    return next((path for path in paths if path.exists()), None)


def bindings(path, body, owner=None):
    """What a block binds, in `if`s too. With an `owner`, only the attributes that it sets on it."""
    for node, following in itertools.pairwise([*body, None]):
        if isinstance(node, ast.If):
            yield from bindings(path, node.body, owner)
            yield from bindings(path, node.orelse, owner)
        elif isinstance(node, ast.Assign | ast.AnnAssign):
            has_docstring = isinstance(following, ast.Expr) and isinstance(
                following.value, ast.Constant
            )
            for target in node.targets if isinstance(node, ast.Assign) else [node.target]:
                holder, _, name = ast.unparse(target).rpartition(".")
                if name.isidentifier() and holder == (owner or ""):
                    yield Definition(name, path, node, has_docstring)
        elif isinstance(node, ast.FunctionDef | ast.ClassDef) and not owner:
            yield Definition(node.name, path, node, bool(ast.get_docstring(node)))
            if node.name == "__init__":
                yield from bindings(path, node.body, "self")


def definitions(path, name):
    """Where a file's name is defined, through any imports. An overloaded one has several."""
    if found := [each for each in bindings(path, parsed(path).body) if each.name == name]:
        return found
    for node in ast.walk(parsed(path)):
        if not (isinstance(node, ast.ImportFrom) and node.level):
            continue
        for alias in node.names:
            if (alias.asname or alias.name) == name:
                place = path.parents[node.level - 1].joinpath(*(node.module or "").split("."))
                if module := source_of(place / alias.name):
                    tree = parsed(module)
                    return [Definition(name, module, tree, bool(ast.get_docstring(tree)))]
                return definitions(source_of(place), alias.name)
    return []


def members(of_class):
    """A class's own members, and those of its bases in this package."""
    yield from bindings(of_class.path, of_class.node.body)
    for base in of_class.node.bases:
        module, _, name = ast.unparse(base).partition("[")[0].rpartition(".")
        paths = [each.path for each in definitions(of_class.path, module)] if module else None
        for path in [of_class.path] if paths is None else paths:
            for parent in definitions(path, name):
                if isinstance(parent.node, ast.ClassDef):
                    yield from members(parent)


def undocumented_members(of_class):
    """An editor shows a base's docstring for a member that overrides it."""
    public = [member for member in members(of_class) if not member.name.startswith("_")]
    if any("Enum" in ast.unparse(base) for base in of_class.node.bases):
        public = [member for member in public if not isinstance(member.node, ast.Assign)]
    documented = {member.name for member in public if member.has_docstring}
    return sorted({member.name for member in public} - documented)


@pytest.mark.parametrize("module", PUBLIC_MODULES)
def test_everything_public_has_a_docstring(module):
    path, missing = source_of(PACKAGE.parent.joinpath(*module.split("."))), []
    assert ast.get_docstring(parsed(path))
    for name in importlib.import_module(module).__all__:
        found = definitions(path, name)
        if not any(definition.has_docstring for definition in found):
            missing.append(name)
        if found and isinstance(found[0].node, ast.ClassDef):
            missing += [f"{name}.{member}" for member in undocumented_members(found[0])]
    assert not missing, " ".join(missing)


def test_a_missing_docstring_is_noticed(tmp_path):
    path = tmp_path / "module.py"
    path.write_text('''
class Base:
    inherited: int
    told: int
    """Documented."""
class Thing(Base):
    told: bool
    def __init__(self): self.attribute = self._private = local = 1
    @property
    def computed(self): ...
''')
    (thing,) = definitions(path, "Thing")
    assert not thing.has_docstring
    assert undocumented_members(thing) == ["attribute", "computed", "inherited"]
