"""What each move of a game cost, and why."""
