"""The Progress screen, which shows each player's achievements and renames or removes them."""
