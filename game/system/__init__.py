"""The game's dealings with the operating system: launch, language, alerts, locks and menus."""
