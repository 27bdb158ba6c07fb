"""Builds HTML and SVG as trees, so that no text can ever be read as markup."""

import math
from typing import NamedTuple
from xml.etree.ElementTree import Element

_MOST_GAPS = 6


def tag(name: str, /, *content: Element | str, **attributes: str | float) -> Element:
    """An element with its text and children. `class_` is "class", and `a_b` is "a-b"."""
    element = Element(name)
    for key, given in attributes.items():
        text = f"{given:.1f}" if isinstance(given, float) else str(given)
        element.set(key.rstrip("_").replace("_", "-"), text)
    element.text = "".join(part for part in content if isinstance(part, str))
    element.extend([part for part in content if isinstance(part, Element)])
    return element


class Axis(NamedTuple):
    """Puts the numbers from `low` to `high` on the pixels from `start` to `end`."""

    low: float
    high: float
    start: float
    end: float

    def at(self, number: float) -> float:
        return self.start + (self.end - self.start) * (number - self.low) / (self.high - self.low)

    def ticks(self, least_step: float) -> list[float]:
        """A few round numbers along it."""
        rough = max((self.high - self.low) / _MOST_GAPS, least_step)
        power = 10.0 ** math.floor(math.log10(rough))
        step = next(power * factor for factor in (1, 2, 5, 10) if power * factor >= rough)
        places = range(math.ceil(self.low / step), math.floor(self.high / step) + 1)
        return [place * step for place in places]
