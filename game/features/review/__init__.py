"""The review of a game, the analysis board, and second tries at mistakes."""
