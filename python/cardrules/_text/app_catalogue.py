"""Checks an app's catalogue now, and not in the middle of the game that first needs a sentence."""

from difflib import get_close_matches
from functools import cache
from gettext import c2py
from pathlib import Path

from .app_files import read_file
from .catalogue import ADDED, Catalogue, own_catalogue, own_entries
from .plural import Plural
from .template import parameters_of, require_parameters_of

# As many as `msgfmt -c` tries a plural rule on.
_NUMBERS_TRIED = range(1001)


@cache
def app_catalogue(path: str) -> Catalogue:
    try:
        plural_forms, entries = read_file(Path(path))
    except ValueError as error:
        raise ValueError(f"{path}, {error}") from None
    # A copy of en.po has these. They word `verdict.message`, which is never translated.
    for_programs = {(context, key) for context, key, _ in own_entries("en") if context}
    catalogue: dict[str, str] = {}
    for context, key, forms in entries:
        if (context, key) in for_programs:
            continue
        try:
            if context:
                raise ValueError(f"it has no msgctxt {context!r}")
            if key in catalogue:
                raise ValueError("it is given twice")
            catalogue[key] = _template(key, forms, plural_forms)
        except ValueError as error:
            raise ValueError(f"{path}, {key}: {error}") from None
    return catalogue


def _template(key: str, forms: list[str], plural_forms: str) -> str:
    english = {**ADDED.get("en", {}), **own_catalogue("en")}
    if key not in english:
        [nearest] = get_close_matches(key, english, n=1, cutoff=0)
        raise ValueError(f"there is no such key, and the nearest is {nearest!r}")
    allowed = parameters_of(english[key])
    for text in forms:
        require_parameters_of(english[key], text)
        if key == "digits" and len(text) != len(english["digits"]):
            raise ValueError("give the ten digits from 0 to 9")
        if key == "direction" and text not in ("ltr", "rtl"):
            raise ValueError("give ltr or rtl")
    if len(forms) == 1:
        return forms[0]
    return _plural(forms, plural_forms, [name for name, noun in allowed.items() if not noun])


def _plural(forms: list[str], plural_forms: str, counted: list[str]) -> Plural:
    try:
        index_of = c2py(plural_forms.partition("plural=")[2].partition(";")[0] or "n != 1")
        indexes = set(map(index_of, _NUMBERS_TRIED))
    except (ValueError, ZeroDivisionError) as error:
        raise ValueError(f"the header's Plural-Forms is wrong: {error}") from None
    # With no rule in the header, a third form would never be shown.
    if not indexes <= set(range(len(forms))) or (not plural_forms and len(forms) > 2):
        raise ValueError(f"its {len(forms)} forms do not fit the header's Plural-Forms")
    return Plural(lambda number: forms[index_of(number)], counted)
