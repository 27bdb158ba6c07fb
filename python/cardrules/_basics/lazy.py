"""Loads heavier names on first use, so that a rule check starts in milliseconds.

Modules on that quick path avoid `typing`, which alone takes longer to import than they do.
"""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

# Nothing imports upward. The root, which lies above every layer, says where these are.
GAMES: dict[str, str] = {}
"""Each of the package's games, as "module:name" like an entry point."""
PROVIDED: dict[str, str] = {}
"""The same for the few things that lower layers, or Rust, need from higher ones."""


def provided(name: str) -> Any:
    from pkgutil import resolve_name

    return resolve_name(PROVIDED[name])


def lazy_names(
    namespace: dict[str, Any], homes: dict[str, list[str]]
) -> tuple[Callable[[str], Any], Callable[[], list[str]]]:
    """A package's `__getattr__` and `__dir__`. The home "" lists its submodules."""
    package = namespace["__name__"]
    home_of = {name: home for home, names in homes.items() for name in names}

    def load(name: str) -> Any:
        if name not in home_of:
            raise AttributeError(f"module {package!r} has no attribute {name!r}")
        # Imported here because it takes a twentieth of the time that a rule check needs to start.
        from importlib import import_module

        module = import_module(home_of[name] or f".{name}", package)
        namespace[name] = getattr(module, name) if home_of[name] else module
        return namespace[name]

    return load, lambda: sorted(namespace["__all__"])
