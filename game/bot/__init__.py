"""The bots: what they see, how they search, their levels, their matches and their reviews."""
