"""A small synthesiser, and the effects and the music that are written for it. All is in D major."""
