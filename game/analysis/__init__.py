"""Analysis of games: what each move cost and why, what a move would do, and what can be forced."""
