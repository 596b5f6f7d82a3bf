"""What the game asks of the operating system: its start, alerts, locks and the desktop entry."""
