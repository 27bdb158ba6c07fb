"""Matches language tags, as browsers ("zh-Hant-TW") and systems ("fa_IR.UTF-8") write them."""

import re
from collections.abc import Iterable

_TAG = re.compile(r"(\w+)(?:\.[\w.]+)?(?:@(\w+))?", re.ASCII)
_USUAL_NAMES = {"c": "en", "posix": "en", "latin": "latn", "cyrillic": "cyrl"}
# A Chinese tag often gives only a region, or only a script, and leaves the other understood.
_SCRIPT_OF_REGION = {"cn": "hans", "sg": "hans", "tw": "hant", "hk": "hant", "mo": "hant"}
_MAIN_REGION_OF_SCRIPT = {"hans": "cn", "hant": "tw"}


def serving(tag: str, names: Iterable[str]) -> list[str]:
    """The names of the catalogues that serve a tag, with the closest last."""
    language, wanted = _split(tag)
    served = wanted | {_MAIN_REGION_OF_SCRIPT.get(subtag, subtag) for subtag in wanted}
    closeness = {}
    for name in names:
        its_language, subtags = _split(name)
        if language and its_language == language and subtags <= served:
            # A script has a longer name than a region, and matters more.
            closeness[name] = len(subtags & wanted), -len(subtags - wanted), len(name)
    return sorted(closeness, key=closeness.__getitem__)


def _split(tag: str) -> tuple[str, set[str]]:
    """The language, which is empty if this is no tag, and the other subtags."""
    found = _TAG.fullmatch(tag.lower().replace("-", "_"))
    if found is None:
        return "", set()
    parts = [*found[1].split("_"), *filter(None, [found[2]])]
    language, *others = [_USUAL_NAMES.get(part, part) for part in parts]
    subtags = set(others)
    if language == "zh" and subtags.isdisjoint(_MAIN_REGION_OF_SCRIPT):
        subtags |= {_SCRIPT_OF_REGION.get(subtag, subtag) for subtag in others}
    return language, subtags
