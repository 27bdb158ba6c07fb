"""What everything else builds on: errors, enums, argument checks, decks and shufflers."""
