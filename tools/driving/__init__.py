"""Code that plays the real window with real events, for the tests, benchmarks and pictures."""
