"""The window, its loop, the stack of scenes, and the list of features."""
