"""How Guandan is played, and what each seat is shown."""
