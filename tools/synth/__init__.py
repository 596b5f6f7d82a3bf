"""A small synthesiser, with the scores of the game's effects, voices and music, in D major."""
