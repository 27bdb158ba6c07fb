"""Proof that programs written against a release still work. README.md says how to use it."""
