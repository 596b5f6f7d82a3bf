"""The scenes of the puzzles."""
