"""The name that a generator gives each type, which says its game."""

from ._shapes import Shape

_SHARED_MODULES = "cardrules.engine.", "cardrules._"


def own_class(cls: type) -> type | None:
    """`cls` if it is a game's own, and `None` if all games share it."""
    return None if cls.__module__.startswith(_SHARED_MODULES) else cls


def title_of(shape: Shape, game: str | None = None) -> str:
    """Without `game`, the module of the shape's owner tells it, as "cardrules_spades" does."""
    assert shape.name is not None
    if shape.owner is None:
        return shape.name
    game = game or shape.owner.__module__.removeprefix("cardrules").strip("._").partition(".")[0]
    prefix = game.title().replace("_", "")
    return prefix + shape.name.removeprefix(prefix)
