"""Mouse, keyboard and pads, turned into one set of intents."""
