"""Dialogs: scenes that ask the player for one thing, and then close."""
