"""The tools that only measure. Each is run by its short name, as `python -m tools.NAME`."""
