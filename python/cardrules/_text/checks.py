"""The sentences of the rule checks, by the keys that the Rust refusals give."""

CHECKS: dict[str, str] = {}
