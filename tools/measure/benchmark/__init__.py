"""Measures the real window: work per frame, answer time, idling, launch and memory."""
