"""The scenes of any game, from the face-off to the score, and the bases of others."""
