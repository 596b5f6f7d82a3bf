"""HexAgony, a tile-laying game for two or three."""

__version__ = "1.4.0"
