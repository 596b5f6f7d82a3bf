"""The parts of `tools.train`: the game and the network of `game.bot`, compiled by Numba."""
