"""Free play: a new game, Pick for me, games by mail, and the saved games."""
