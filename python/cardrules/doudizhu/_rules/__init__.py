"""How DouDizhu is played, and what each seat is shown."""
