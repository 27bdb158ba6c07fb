"""The way back from JSON, and its schema. Both are derived from the values' own types."""
