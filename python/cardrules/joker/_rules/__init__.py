"""How Joker is played, and what each seat is shown."""
