"""The ways to play. Each says what a game allows, and what comes next."""
