"""Closing the window."""

import pygame

from game.app.window import close_window


def test_no_sound_is_left_to_end_while_the_mixer_closes(monkeypatch):
    pygame.mixer.init()
    channel = pygame.mixer.Sound(buffer=bytes(10**6)).play()
    was_busy, quit_all = [channel.get_busy()], pygame.quit
    monkeypatch.setattr(pygame, "quit", lambda: (was_busy.append(channel.get_busy()), quit_all()))
    close_window()
    assert was_busy == [True, False]
