"""Free play: a new game, Match me, games by mail, and the saved games."""
