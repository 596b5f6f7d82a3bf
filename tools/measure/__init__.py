"""The tools that measure the game or check a promise, and make no asset."""
