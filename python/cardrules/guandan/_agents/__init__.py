"""What Guandan's bots and learners need."""
