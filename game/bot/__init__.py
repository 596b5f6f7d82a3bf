"""The bots: what they see, how they search, their levels and their matches."""


def warm_up() -> None:
    """Prepare the bots in a new worker. The window can name this without importing them."""
    from . import player

    player.warm_up()
