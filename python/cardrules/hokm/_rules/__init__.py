"""How Hokm is played, and what each seat is shown."""
