"""What goes into the app that needs no Python. `tools.build_app` builds it."""
