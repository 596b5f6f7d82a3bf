"""The files from which `tools.build_app` builds the app that needs no Python."""
