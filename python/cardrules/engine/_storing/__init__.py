"""Writes records and exports, and pledges the chance in them."""
