"""What Hokm's bots and learners need."""
