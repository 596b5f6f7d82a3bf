"""The scenes that every kind of game uses, from the face-off to the score."""
