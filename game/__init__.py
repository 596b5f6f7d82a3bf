"""HexAgony, a tile-laying game for two or three."""
