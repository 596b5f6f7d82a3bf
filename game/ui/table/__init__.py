"""The view of a game that scenes share: the table, the players' panels, and placing a tile."""
