"""Describes every public name, and finds where a build no longer fits a stored description."""

import ast
import dataclasses
import enum
import importlib
import inspect
import re
import textwrap
import typing
from inspect import Parameter

import cardrules

from .commands import run_command

MATCH_OPTIONS = ["seed", "shuffler", "first", "scores", "deal"]
SEEN_FACTS = ["kitty", "table", "stock", "wild", "shown", "redeals"]
# Each needs an extra, so none is in `__all__`.
ENVIRONMENT_CLASSES = ["CardEnv", "OneSeatEnv", "VectorEnv"]
OPERATORS = ["__len__", "__bool__", "__iter__", "__hash__"]
POSITIONAL = ("POSITIONAL_ONLY", "POSITIONAL_OR_KEYWORD")
NAMED = ("POSITIONAL_OR_KEYWORD", "KEYWORD_ONLY")
VARIADIC = ("VAR_POSITIONAL", "VAR_KEYWORD")
REQUIRED = "required"
# What a native signature shows for a default that it cannot spell.
UNSPELLED = "..."


def resolve(path):
    """The object at a public path, such as `cardrules.hokm.View`."""
    module, _, name = path.rpartition(".")
    return getattr(importlib.import_module(module), name)


# Describing.


def describe_names():
    things = public_things("cardrules") | public_things("cardrules.cli")
    classes = {path: thing for path, thing in things.items() if inspect.isclass(thing)}
    return {path: describe(path, thing, classes) for path, thing in things.items()}


def describe_environments():
    """Their members alone, since a program gets one from a function."""
    paths = [f"cardrules.envs.{name}" for name in ENVIRONMENT_CLASSES]
    return {path: describe_members(resolve(path)) for path in paths}


def own_games():
    """The player counts of the package's games, less any that another package adds."""
    games = cardrules.list_games()
    return {name: counts for name, counts in games.items() if name in cardrules.__all__}


def public_things(module_name):
    module = importlib.import_module(module_name)
    things = {}
    for name in module.__all__:
        path = f"{module_name}.{name}"
        things[path] = getattr(module, name)
        if inspect.ismodule(things[path]):
            things |= public_things(path)
    return things


def describe(path, thing, classes):
    if inspect.ismodule(thing):
        return {"kind": "module"}
    if typing.get_origin(thing):
        return {"kind": "alias"}
    if inspect.isclass(thing):
        description = describe_class(thing, classes)
    elif callable(thing):
        description = {"kind": "function", "parameters": parameters_of(thing)}
    else:
        return {"kind": "constant"}
    if ["options", "VAR_KEYWORD", REQUIRED] in description.get("parameters", ()):
        description["options"] = options_of(path)
    return description


def describe_class(cls, classes):
    bases = [f"builtins.{base.__name__}" for base in cls.__mro__ if base.__module__ == "builtins"]
    bases += [path for path, base in classes.items() if base in cls.__mro__[1:]]
    description = {"kind": "class", "bases": bases}
    if issubclass(cls, enum.Enum):
        description["members"] = members_of(cls)
    elif parameters := constructor_of(cls):
        description["parameters"] = parameters
    if dataclasses.is_dataclass(cls):
        description["fields"] = fields_of(cls)
        description["frozen"] = cls.__dataclass_params__.frozen
    if issubclass(cls, tuple):
        description["tuple_fields"] = list(cls._fields)
    if issubclass(cls, cardrules.Event) and hasattr(cls, "type"):
        description["event_type"] = cls.type
    description["match_args"] = public(getattr(cls, "__match_args__", ()))
    description["abstract"] = abstract_methods(cls)
    return description | describe_members(cls)


def describe_members(cls):
    names = own_names(cls)
    methods = [name for name in names if inspect.isroutine(getattr(cls, name, None))]
    return {
        "operators": [name for name in OPERATORS if getattr(cls, name, None)],
        "attributes": [name for name in names if name not in methods],
        "declared": sorted(declared_names(cls) - set(names)),
        "methods": {name: method_parameters(cls, name) for name in methods},
    }


def public(names):
    return [name for name in names if not name.startswith("_")]


def members_of(cls):
    return [[member.name, member.value] for member in cls]


def fields_of(cls):
    return public(field.name for field in dataclasses.fields(cls))


def abstract_methods(cls):
    return sorted(getattr(cls, "__abstractmethods__", ()))


def own_bases(cls):
    return [base for base in cls.__mro__ if base.__module__.startswith("cardrules")]


def declared_names(cls):
    """What only instances need have: annotated names, a typed dict's keys, and `self.name = `."""
    names = set()
    for owner in own_bases(cls):
        names.update(inspect.get_annotations(owner))
        constructor = vars(owner).get("__init__")
        # A dataclass's constructor has no source.
        if inspect.isfunction(constructor) and not dataclasses.is_dataclass(owner):
            names.update(names_assigned_in(constructor))
    return set(public(names))


def names_assigned_in(method):
    for node in ast.walk(ast.parse(textwrap.dedent(inspect.getsource(method)))):
        match node:
            case ast.Attribute(value=ast.Name(id="self"), ctx=ast.Store()):
                yield node.attr


def own_names(cls):
    """The public members that the package defines, and not those of `str` or `Exception`."""
    names = {name for owner in own_bases(cls) for name in vars(owner)}
    if dataclasses.is_dataclass(cls):
        names.update(fields_of(cls))
    return sorted(public(names - set(getattr(cls, "__members__", ()))))


def constructor_of(cls):
    """`None` for a class that no program can make from public parts."""
    if cls is cardrules.Game or getattr(cls, "_is_protocol", False):
        return None
    try:
        parameters = parameters_of(cls)
    except ValueError:
        return None
    return None if any(name.startswith("_") for name, _, _ in parameters) else parameters


def method_parameters(cls, name):
    parameters = parameters_of(getattr(cls, name))
    takes_self = not isinstance(inspect.getattr_static(cls, name), staticmethod | classmethod)
    return parameters[1:] if takes_self else parameters


def parameters_of(function):
    return [
        [parameter.name, parameter.kind.name, default_of(parameter)]
        for parameter in inspect.signature(function).parameters.values()
    ]


def default_of(parameter):
    default = parameter.default
    if default is Parameter.empty:
        return REQUIRED
    if default is None or type(default) in (bool, int, float, str, tuple):
        return repr(default)
    return UNSPELLED


def options_of(path):
    """The keywords that a `**options` stands for."""
    package = path.split(".")[1]
    games = [package] if package in own_games() else own_games()
    options = {name for game in games for name in fields_of(getattr(cardrules, game).TableRules)}
    facts = SEEN_FACTS if path == "cardrules.observe" else []
    return sorted(options.union(MATCH_OPTIONS, facts))


def describe_commands(words=()):
    """Each command's flags, read from its help."""
    text = help_of(words)
    commands = {" ".join(words): flags_in(text)}
    for name in re.findall(r"^    ([a-z]+)\b", text, re.MULTILINE):
        commands |= describe_commands((*words, name))
    return commands


def help_of(words):
    _, text = run_command([*words, "--help"])
    return re.sub(r"\x1b\[[\d;]*m", "", text)


def flags_in(help_text):
    """Each flag, and whether it takes a value."""
    flags = {}
    for entry in re.findall(r"^  (-\S+(?: \S+)*)", help_text, re.MULTILINE):
        words = entry.replace(", ", " ").split()
        flags |= {word: not words[-1].startswith("-") for word in words if word.startswith("-")}
    return flags


# Comparing.


def name_breaks(names):
    """A sentence for each way in which this build breaks the described names."""
    return [f"{path}: {fault}" for path, old in names.items() for fault in faults_of(path, old)]


def environment_breaks(classes):
    return [
        f"{path}: {fault}"
        for path, old in classes.items()
        for fault in member_faults(old, resolve(path))
    ]


def faults_of(path, old):
    try:
        thing = resolve(path)
    except (AttributeError, ImportError):
        yield "it is gone"
        return
    module, _, name = path.rpartition(".")
    if name not in importlib.import_module(module).__all__:
        yield "it is not in __all__"
    if "parameters" in old:
        yield from parameter_faults(old["parameters"], parameters_of(thing), old.get("options", ()))
    if old["kind"] == "class":
        yield from layout_faults(old, thing)
        yield from member_faults(old, thing)


def parameter_faults(old, new, options=()):
    by_name = {name: (name, kind, default) for name, kind, default in new}
    new_kinds = {kind for _, kind, _ in new}
    kept = set()
    for place, (name, kind, default) in enumerate(old):
        if kind in VARIADIC:
            if kind == "VAR_KEYWORD" and kind not in new_kinds:
                named = {name for name, kind, _ in new if kind in NAMED}
                yield from (f"{option}= is not taken" for option in options if option not in named)
            elif kind not in new_kinds:
                yield f"*{name} is gone"
            continue
        now = by_name.get(name)
        if kind in POSITIONAL:
            now = new[place] if place < len(new) else None
        if now is None or (now[0] != name and kind != "POSITIONAL_ONLY"):
            yield f"the parameter {name} is gone, renamed or moved"
            continue
        new_name, new_kind, new_default = now
        kept.add(new_name)
        if new_kind != kind and not (kind == "POSITIONAL_ONLY" and new_kind in POSITIONAL):
            yield f"the parameter {name} was {kind} and is {new_kind}"
        if new_default != default and (default != UNSPELLED or new_default == REQUIRED):
            yield f"the default of {name} was {default} and is {new_default}"
    for name, kind, default in new:
        if name not in kept and kind not in VARIADIC and default == REQUIRED:
            yield f"the new parameter {name} is required"


def layout_faults(old, cls):
    for base in old["bases"]:
        if resolve(base) not in cls.__mro__:
            yield f"it no longer derives from {base}"
    if "members" in old and not keeps_order(old["members"], members_of(cls)):
        yield "a member is gone, changed or moved"
    if "tuple_fields" in old and old["tuple_fields"] != list(cls._fields):
        yield f"its fields were {old['tuple_fields']} and are {list(cls._fields)}"
    if "fields" in old:
        if not dataclasses.is_dataclass(cls):
            yield "it is no longer a dataclass"
        elif not keeps_order(old["fields"], fields_of(cls)):
            yield f"its fields were {old['fields']} and are {fields_of(cls)}"
        elif old["frozen"] != cls.__dataclass_params__.frozen:
            yield "whether it is frozen has changed"
    match_args = public(getattr(cls, "__match_args__", ()))
    if match_args[: len(old["match_args"])] != old["match_args"]:
        yield f"it matched on {old['match_args']} and matches on {match_args}"
    for name in abstract_methods(cls):
        if "abstract" in old and name not in old["abstract"]:
            yield f"a subclass must now write {name}"
    if "event_type" in old and old["event_type"] != cls.type:
        yield f"its type was {old['event_type']} and is {cls.type}"


def keeps_order(old, new):
    return [item for item in new if item in old] == old


def member_faults(old, cls):
    declared = {name for base in cls.__mro__ for name in inspect.get_annotations(base)}
    declared |= declared_names(cls)
    for name in old["attributes"] + old.get("declared", []):
        if name not in declared and not hasattr(cls, name):
            yield f"the attribute {name} is gone"
        elif inspect.isfunction(getattr(cls, name, None)):
            yield f"the attribute {name} became a method"
    for name in old["operators"]:
        if not getattr(cls, name, None):
            yield f"{name} is gone"
    for name, parameters in old["methods"].items():
        if not callable(getattr(cls, name, None)):
            yield f"the method {name} is gone"
            continue
        for fault in parameter_faults(parameters, method_parameters(cls, name)):
            yield f"in {name}, {fault}"


def command_breaks(commands):
    breaks = []
    for command, old in commands.items():
        new = flags_in(help_of(command.split()))
        changed = [flag for flag, takes_value in old.items() if new.get(flag) != takes_value]
        breaks += [f"cardrules {command}: {flag} is gone or changed" for flag in changed]
    return breaks


def game_breaks(games):
    """A game may gain player counts, but its first count is its default."""
    now = cardrules.list_games()
    breaks = [
        f"{name} was for {counts} players and is for {now.get(name)}"
        for name, counts in games.items()
        if now.get(name, ())[: len(counts)] != tuple(counts)
    ]
    if not keeps_order(list(games), now):
        breaks.append(f"the games were {list(games)} and are {list(now)}")
    return breaks
