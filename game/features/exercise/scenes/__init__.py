"""What the screens of lessons and puzzles are built on."""
