"""Writes the API reference from the docstrings. It reads the source, so it needs no build."""

import logging
import re
from collections.abc import Iterator
from pathlib import Path

import griffe

SOURCE = Path(__file__).parents[2] / "python"
# Users get these from public functions, and never build them.
RETURNED_CLASSES = "VectorEnv", "OneSeatEnv", "CardEnv"
LINE_LENGTH = 78

# A strict build fails on this logger's warnings.
log = logging.getLogger("mkdocs.reference")


class StubOverloads(griffe.Extension):
    """A stub's overloads have no implementation. The last is the widest, so it stands for all."""

    def on_members(self, *, obj: griffe.Object, **_: object) -> None:
        if isinstance(obj, griffe.Module | griffe.Class):
            for name, forms in obj.overloads.items():
                if forms and name not in obj.members:
                    obj.set_member(name, forms[-1])


def resolved(member: griffe.Object | griffe.Alias) -> griffe.Object:
    return member.final_target if isinstance(member, griffe.Alias) else member


def exports(module: griffe.Object) -> dict[str, griffe.Object]:
    names = map(str, module.exports or ())
    return {name: resolved(module.members[name]) for name in sorted(names, key=str.lower)}


def page_of(module_path: str) -> str:
    return f"{module_path.rpartition('.')[2]}.md"


def spelt_out(part: str | griffe.Expr) -> str:
    """An alias for a few words or for a function says less than what it stands for."""
    if not isinstance(part, griffe.ExprName) or not isinstance(part.parent, griffe.Object):
        return str(part)
    member = part.parent.module.members.get(part.name)
    if member is None or not part.canonical_path.startswith("cardrules."):
        return str(part)
    value = str(getattr(resolved(member), "value", ""))
    return value if value.startswith(("Literal[", "Callable[")) else str(part)


def type_text(annotation: str | griffe.Expr) -> str:
    """The stub's own aliases and type variables lose their underscore."""
    parts = [annotation] if isinstance(annotation, str) else annotation.iterate(flat=True)
    return re.sub(r"\b_(?=[A-Z])|_co\b", "", "".join(map(spelt_out, parts)))


def parameter_texts(function: griffe.Function) -> Iterator[str]:
    kinds = griffe.ParameterKind
    # `**unknown: Never` is there only to refuse misspelt keywords.
    shown = [
        parameter
        for parameter in function.parameters
        if parameter.name not in ("self", "cls") and str(parameter.annotation) != "Never"
    ]
    for place, parameter in enumerate(shown):
        before = shown[place - 1].kind if place else None
        after = shown[place + 1].kind if place + 1 < len(shown) else None
        if parameter.kind is kinds.keyword_only and before not in (
            kinds.keyword_only,
            kinds.var_positional,
        ):
            yield "*"
        stars = {kinds.var_positional: "*", kinds.var_keyword: "**", None: ""}.get(parameter.kind)
        text = f"{stars or ''}{parameter.name}"
        if parameter.annotation:
            text += f": {type_text(parameter.annotation)}"
        if parameter.default is not None and not stars:
            text += f" = {parameter.default}"
        yield text
        if parameter.kind is kinds.positional_only and after is not kinds.positional_only:
            yield "/"


def signature(name: str, function: griffe.Function) -> str:
    parameters = list(parameter_texts(function))
    returns = None if function.name in ("__init__", "__new__") else function.returns
    result = f" -> {type_text(returns)}" if returns else ""
    text = f"{name}({', '.join(parameters)}){result}"
    if len(text) > LINE_LENGTH:
        text = f"{name}(\n" + "".join(f"    {each},\n" for each in parameters) + f"){result}"
    return f"```python\n{text}\n```"


def own_docstring(member: griffe.Object) -> str:
    return member.docstring.value if member.docstring else ""


def docstring(member: griffe.Object) -> str:
    """A member that overrides another has that one's docstring, unless it has its own."""
    bases = member.parent.mro() if isinstance(member.parent, griffe.Class) else []
    inherited = [resolved(base[member.name]) for base in bases if member.name in base.members]
    text = next(filter(None, map(own_docstring, [member, *inherited])), "")
    if not text:
        log.warning("%s has no docstring", member.path)
    return text


def prose(member: griffe.Object) -> str:
    paragraphs = docstring(member).split("\n\n")
    return "\n\n".join(
        f"```pycon\n{text}\n```" if text.startswith(">>>") else text for text in paragraphs
    )


def one_line(text: str) -> str:
    return " ".join(text.split())


def default_of(field: griffe.Attribute) -> object:
    """An option's default is the first argument of `option`. No other call is a plain value."""
    if isinstance(field.value, griffe.ExprCall):
        return field.value.arguments[0] if str(field.value.function) == "option" else None
    return field.value if "class-attribute" in field.labels else None


def field_item(field: griffe.Attribute) -> str:
    head = field.name
    if field.annotation:
        head += f": {type_text(field.annotation)}"
    if (default := default_of(field)) is not None:
        head += f" = {default}"
    return f"`{head}`\n:   {one_line(docstring(field))}"


def enum_members(members: list[griffe.Attribute]) -> list[str]:
    """Ranks, suits and kinds are explained by their names, so they need no docstrings."""
    if all(member.docstring for member in members):
        return [field_item(member) for member in members]
    return ["Its members are " + ", ".join(f"`{each.name}`" for each in members) + "."]


def shows_constructor(class_name: str, constructor: griffe.Function) -> bool:
    # A dataclass's constructor has no line in the source, and would only repeat its fields.
    if class_name in RETURNED_CLASSES or not constructor.lineno:
        return False
    return not any(parameter.name.startswith("_") for parameter in constructor.parameters)


class Reference:
    """One page for each public module. A name that several export is explained by the first."""

    def __init__(self) -> None:
        package = griffe.load(
            "cardrules",
            search_paths=[SOURCE],
            allow_inspection=False,
            extensions=griffe.load_extensions(StubOverloads()),
        )
        assert isinstance(package, griffe.Module)
        self.modules: list[griffe.Object] = [package]
        self.modules += [each for each in exports(package).values() if each.is_module]
        self.modules.append(package.modules["cli"])
        self.public_names: dict[str, str] = {}
        for module in self.modules:
            for name, member in exports(module).items():
                self.public_names.setdefault(member.path, f"{module.path}.{name}")

    def index(self) -> str:
        """A table of the modules, for the page that lies above them."""
        rows = ["| Module | What it holds |", "|---|---|"]
        for module in self.modules:
            summary = one_line(docstring(module).partition("\n\n")[0])
            rows.append(f"| [`{module.path}`](api/{page_of(module.path)}) | {summary} |")
        return "\n".join(rows)

    def pages(self) -> dict[str, str]:
        """Each page's Markdown, by its path in the site."""
        return {
            f"api/{page_of(module.path)}": "\n\n".join(self._module(module))
            for module in self.modules
        }

    def _link(self, member: griffe.Object) -> str:
        public_name = self.public_names[member.path]
        return f"[`{public_name}`]({page_of(public_name.rpartition('.')[0])}#{public_name})"

    def _module(self, module: griffe.Object) -> Iterator[str]:
        yield f"# {module.path}"
        yield prose(module)
        for name, member in exports(module).items():
            if member.is_module:
                continue
            yield f"## `{name}` {{#{module.path}.{name}}}"
            if self.public_names[member.path] != f"{module.path}.{name}":
                yield f"This is {self._link(member)}."
            elif isinstance(member, griffe.Class):
                yield from self._class(name, member)
            elif isinstance(member, griffe.Function):
                yield signature(name, member)
                yield prose(member)
            elif isinstance(member, griffe.Attribute):
                if member.value and not isinstance(member.value, griffe.ExprCall):
                    yield f"```python\n{name} = {type_text(member.value)}\n```"
                yield prose(member)

    def _class(self, name: str, cls: griffe.Class) -> Iterator[str]:
        constructor = cls.members.get("__new__") or cls.members.get("__init__")
        if isinstance(constructor, griffe.Function) and shows_constructor(name, constructor):
            yield signature(name, constructor)
        yield prose(cls)
        # A private base has no entry to link to, so its members are listed here.
        members = dict(cls.members)
        for base in cls.mro():
            if base.path in self.public_names:
                yield f"It is a subclass of {self._link(base)}, and has its members too."
                break
            members = {**base.members, **members}
        public = [resolved(each) for key, each in members.items() if not key.startswith("_")]
        fields = [each for each in public if isinstance(each, griffe.Attribute)]
        if any(str(base).endswith("Enum") for base in cls.bases):
            constants = [field for field in fields if "property" not in field.labels]
            yield from enum_members(constants)
            fields = [field for field in fields if "property" in field.labels]
        yield from map(field_item, fields)
        for method in public:
            if isinstance(method, griffe.Function):
                yield f"### `{name}.{method.name}` {{#{self.public_names[cls.path]}.{method.name}}}"
                yield signature(method.name, method)
                yield prose(method)
