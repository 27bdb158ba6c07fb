"""The conformance suite, for this package's games and for yours."""

__all__: list[str] = []
