"""Opens and checks stored games. The engine writes them, and docs/records.md has the format."""
