"""How Pasur is played, and what each seat is shown."""
