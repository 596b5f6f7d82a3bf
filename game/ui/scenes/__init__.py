"""The scenes that every kind of game uses, from the table to the score."""
