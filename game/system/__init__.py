"""What the game asks of the operating system: its start, language, alerts, locks and menu."""
