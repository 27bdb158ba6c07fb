"""What a game's author builds on: cards, moves, options, events, views and the round."""
