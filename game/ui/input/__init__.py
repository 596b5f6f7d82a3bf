"""Input from the mouse, touch screen, keyboard and gamepads, translated into intents."""
