"""The scenes in which a game is studied. They share one table, and the desk that it lies on."""
