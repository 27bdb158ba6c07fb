"""What one seat can know of the cards that it has not seen."""
