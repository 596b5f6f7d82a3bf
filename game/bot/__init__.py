"""The bots: what they see, how they search, their levels and their matches."""
