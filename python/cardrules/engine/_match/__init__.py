"""The running match behind a `Game`: its deals, versions, views and events."""
