"""What every screen is built from: input, sound, painting, widgets and shared scenes."""
