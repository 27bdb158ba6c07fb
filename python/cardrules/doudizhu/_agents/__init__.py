"""What DouDizhu's bots and learners need."""
