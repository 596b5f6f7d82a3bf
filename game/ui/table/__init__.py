"""The table and what lies round it, shared by every scene that shows a game."""
