"""A small synthesiser, and all that is written for it, on the seven notes of D major."""
