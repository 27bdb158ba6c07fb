"""Writes the forms of each game's options that type checkers need, from its `TableRules`.

Run it after adding a game or an option, and then `make format`. A test fails until you do.
"""

import ast
import inspect
import re
from collections.abc import Iterator
from dataclasses import fields
from functools import partial
from pathlib import Path

from cardrules import engine
from cardrules._basics.lazy import GAMES
from cardrules._json._docstrings import field_docstring
from cardrules.engine._registry import spec_of

PACKAGE = Path(__file__).parents[1] / "python" / "cardrules"
NOTICE = "scripts/write_keywords.py writes this"
IMPORTS = {
    "Mapping": "from collections.abc import Mapping",
    "Literal": "from typing import Literal",
    "Rank": "from .._basics.enums import Rank",
    "KickerRules": "from .._basics.kickers import KickerRules",
}


def type_taken(check: object) -> str:
    """What a check takes: for one of a game's own, the annotation of its first parameter."""
    if check is engine.flag:
        return "bool"
    if not isinstance(check, partial):
        [function] = ast.parse(inspect.getsource(check)).body
        return ast.unparse(function.args.args[0].annotation)
    if "check" in check.keywords:
        return f"{type_taken(check.keywords['check'])} | None"
    words = ", ".join(f'"{word}"' for word in check.keywords.get("good", ()))
    return f"Literal[{words}]" if words else "int"


def keyword_lines(rules: type[engine.TableRules]) -> Iterator[str]:
    for option in fields(rules):
        if option.name not in engine.CommonOptions.__annotations__:
            taken = type_taken(option.metadata["check"])
            if option.default is None and not taken.endswith("None"):
                taken += " | None"
            yield f'    {option.name}: {taken}\n    """{field_docstring(rules, option.name)}"""\n'


def keywords_of(game: str) -> str:
    body = "".join(keyword_lines(spec_of(game).options))
    imports = [line for name, line in IMPORTS.items() if re.search(rf": .*\b{name}\b", body)]
    imports.append("from ..engine import CommonOptions, keywords_of")
    groups = [
        [line for line in imports if line.startswith("from .") is own] for own in (False, True)
    ]
    return (
        f'"""{NOTICE} file from `TableRules`."""\n\n'
        + "".join("\n".join(group) + "\n\n" for group in groups if group)
        + f'\n@keywords_of("{game}")\nclass Options(CommonOptions, total=False):\n'
        + f'    """The keywords of `Game`, as a typed dict."""\n\n{body}'
    )


def new_game_with_forms(source: str) -> str:
    """`_new_game.py`, with an overload for each game."""
    options = ", ".join(f"{game}.Options" for game in GAMES)
    forms = [(f'Literal["{game}"]', f"{game}.Options", f"{game}.Game") for game in GAMES]
    written = (
        f"# {NOTICE} part.\nif TYPE_CHECKING:\n"
        + f"    from . import {', '.join(sorted(GAMES))}\n"
        + f"\n    class _KnownOptions({options}):\n"
        + '        """If the last form took any keyword, a misspelt one would pass."""\n\n\n'
        + "".join(
            f"@overload\ndef new_game(name: {name}, /, **options: Unpack[{taken}]) -> {made}: ...\n"
            for name, taken, made in [*forms, ("str", "_KnownOptions", "AnyGame")]
        )
    )
    start, end = source.index(f"# {NOTICE}"), source.rindex("def new_game(")
    return source[:start] + written + source[end:]


def wanted_files() -> dict[Path, str]:
    files = {PACKAGE / game / "_keywords.py": keywords_of(game) for game in GAMES}
    new_game = PACKAGE / "_new_game.py"
    return files | {new_game: new_game_with_forms(new_game.read_text(encoding="utf-8"))}


if __name__ == "__main__":
    for path, text in wanted_files().items():
        path.write_text(text, encoding="utf-8")
