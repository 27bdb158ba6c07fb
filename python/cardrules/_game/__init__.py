"""The machinery that every game shares. docs/architecture.md explains the parts."""
