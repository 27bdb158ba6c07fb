"""What Shelem's bots and learners need."""
