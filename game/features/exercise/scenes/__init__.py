"""The base class of the scenes of lessons and puzzles."""
