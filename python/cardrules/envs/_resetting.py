"""Checks the `options` of an environment's `reset`."""

from collections.abc import Mapping

from .._basics.arguments import quote


def require_no_options(options: object) -> None:
    """An option that was ignored would leave its caller with other episodes than it asked for."""
    if options is None:
        return
    if not isinstance(options, Mapping):
        raise TypeError(f"options must be a dict, not {type(options).__name__}")
    for name in options:
        raise ValueError(f"reset has no option {quote(str(name))}: it takes only a seed")
