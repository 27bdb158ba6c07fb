"""Says where two pieces of JSON differ."""

from .arguments import MOST_BITS_SHOWN, quote


def shown(data: object) -> str:
    """A piece of JSON for an error's message: short, and safe in a log."""
    match data:
        case None:
            return "null"
        case bool():
            return "true" if data else "false"
        case str():
            return quote(data)
        case list():
            return f"a list of {len(data)}"
        case dict():
            return "an object"
        case int() if data.bit_length() > MOST_BITS_SHOWN:
            return "a huge number"
    return str(data)


def first_difference(given: object, wanted: object, path: str) -> str | None:
    """As in "view.stake is 2, but must be 3". Keys that only `given` has are no difference."""
    if given == wanted:
        return None
    if isinstance(given, dict) and isinstance(wanted, dict):
        for key in wanted:
            if key not in given:
                return f"{path}.{key} is missing, but must be there"
            if difference := first_difference(given[key], wanted[key], f"{path}.{key}"):
                return difference
        return None
    if isinstance(given, list) and isinstance(wanted, list) and len(given) == len(wanted):
        for index, item in enumerate(given):
            if difference := first_difference(item, wanted[index], f"{path}[{index}]"):
                return difference
        return None
    return f"{path} is {shown(given)}, but must be {shown(wanted)}"
