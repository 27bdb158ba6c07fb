"""Studying games and bots: simulation, comparison, and advice at a real table."""
