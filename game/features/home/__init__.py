"""The title screen, and the screens that belong to no game: rules, controls and settings."""
