"""Programs that make the assets, measure the game and build the app."""
