"""What Joker's learners need."""
