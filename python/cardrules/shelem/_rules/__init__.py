"""How Shelem is played, and what each seat is shown."""
