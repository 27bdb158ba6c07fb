"""What Pasur's bots and learners need."""
