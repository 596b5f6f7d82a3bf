"""Programs that make the assets, measure the game and build the app."""

from pathlib import Path

# So that every tool is run as `python -m tools.NAME`, those in the folder `measure` too.
__path__.append(str(Path(__file__).with_name("measure")))
