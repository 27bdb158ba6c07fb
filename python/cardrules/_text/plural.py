"""Chooses among an entry's plural forms."""

from collections.abc import Callable, Mapping
from typing import Self


class Plural(str):
    """A template with several forms. As in gettext, with no number it is the form for 1."""

    form_of: Callable[[int], str]
    counted: list[str]
    """The parameters that may be numbers. The first that is one chooses the form."""

    def __new__(cls, form_of: Callable[[int], str], counted: list[str]) -> Self:
        plural = super().__new__(cls, form_of(1))
        plural.form_of, plural.counted = form_of, counted
        return plural


def form_for(template: str, details: Mapping[str, object]) -> str:
    if isinstance(template, Plural):
        for name in template.counted:
            if isinstance(number := details[name], int):
                return template.form_of(abs(number))
    return template
