"""Keyboards of other countries, and other ways to type."""

import sys
from types import SimpleNamespace

import pygame
import pytest

from game.ui import sdl
from game.ui.dialogs.name_entry import NameEntryScene

from .stops import go_to
from .tables import after, control_caps, prompts

pytestmark = pytest.mark.usefixtures("words_only")

# What SDL reports for each key that types, in the order of the scancodes. A dot is a dead key.
ROWS = {
    "us": "abcdefghijklmnopqrstuvwxyz 1234567890 -=[]\\#;'`,./",
    "fr": "qbcdefghijkl,noparstuvzxyw 1234567890 )=·$*#mù²;:!",
    "de": "abcdefghijklmnopqrstuvwxzy 1234567890 ß·ü+##öä·,.-",
    "ru": "фисвуапршолдьтщзйкыегмцчня 1234567890 -=хъ\\#жэёбю.",
    "dvorak": "axje.uidchtnmbrl'poygk,qf; 1234567890 []/=\\#s-`wvz",
}
PLACES = [*range(4, 40), *range(45, 57)]
NAMES = {
    "us": "Q  E|X|H|Z|−  +|W A S D",
    "fr": "A  E|X|H|W|−  +|Z Q S D",
    "de": "Q  E|X|H|Z|−  +|W A S D",
    "ru": "Q/Й  E/У|X/Ч|H/Р|Z/Я|−  +|W/Ц A/Ф S/Ы D/В",
    "dvorak": "'  .|X|H|Z|−  +|, A O E",
}
DEAD = 1 << 30


def marks(layout):
    codes = (DEAD if mark == "·" else ord(mark) for mark in ROWS[layout].replace(" ", ""))
    return dict(zip(PLACES, codes, strict=True))


def switch(rig, monkeypatch, layout):
    """Switch to a keyboard layout, and return a function that presses a key by its place."""
    others, table = sdl.library().SDL_GetKeyFromScancode, marks(layout)
    monkeypatch.setattr(sdl, "key_at", lambda place: table.get(place) or others(place))
    rig.send(pygame.KEYMAPCHANGED)

    def press(place, mod=0):
        for kind in (pygame.KEYDOWN, pygame.KEYUP):
            rig.send(kind, key=sdl.key_at(place), scancode=place, mod=mod)

    return press


def place_marked(layout, mark):
    if (layout, mark) == ("fr", "−"):
        return pygame.KSCAN_6
    codes = [ord(each) for each in {"−": "-", "+": "+="}.get(mark, mark[-1].lower())]
    return next(p for code in codes for p, each in marks(layout).items() if each == code)


def test_every_layout_works_as_its_prompts_say_even_when_switched_in_play(rig, monkeypatch):
    scene = rig.open(after(6))
    tree, camera = scene.game.tree, scene.table.camera
    rig.app.store.settings.change(reduced_motion=True)
    rig.until(lambda: scene.table.placer.aim)
    rig.send(pygame.KEYDOWN, key=pygame.K_TAB, mod=0)  # so that Undo has its place in the prompts
    rig.send(pygame.KEYUP, key=pygame.K_TAB, mod=0)
    for layout in ROWS:
        press = switch(rig, monkeypatch, layout)
        rig.enter("controls")
        rig.step()
        caps = {name.removeprefix("key_"): label for name, label in control_caps(rig).items()}
        rig.app.stack.pop()
        rig.step()
        names = [
            *(
                prompts(rig)["Turn the tile"],
                caps["other_tile"],
                prompts(rig)["Hint"],
                prompts(rig)["Undo"],
            ),
            "  ".join(caps[f"zoom_{way}"] for way in ("out", "in")),
            " ".join(caps[f"look_{way}"] for way in ("up", "left", "down", "right")),
        ]
        assert "|".join(names) == NAMES[layout]
        turn, _, _, undo, zoom, look = ([place_marked(layout, m) for m in n.split()] for n in names)
        assert turn == [pygame.KSCAN_Q, pygame.KSCAN_E]
        assert look == [pygame.KSCAN_W, pygame.KSCAN_A, pygame.KSCAN_S, pygame.KSCAN_D]

        for place, grows in zip(zoom, (False, True), strict=True):
            before = camera.view.radius
            press(place)
            assert camera.view.radius != before
            assert (camera.view.radius > before) == grows
        before = camera.view.origin.y
        press(pygame.KSCAN_W)
        assert (camera.view.origin.y > before, tree.ply) == (True, 6)

        latin = "us" if layout == "ru" else layout
        for place, mod in ((undo[0], 0), (place_marked(latin, "Z"), pygame.KMOD_LCTRL)):
            press(place, mod)
            assert tree.ply == 5
            press(place_marked(layout, prompts(rig)["Redo"]))
            assert tree.ply == 6
        pygame.scrap.put_text("nothing")
        press(place_marked(latin, "C"), pygame.KMOD_LCTRL)
        assert pygame.scrap.get_text().startswith("HexAgony 3")
        camera.fit()


def test_the_number_pads_arrows_steer_but_type_digits_into_a_name(rig, keyboard):
    keyboard.tap(pygame.K_KP2)
    keyboard.tap(pygame.K_KP2, pygame.KMOD_NUM)
    assert rig.scene.form.focus == "arcade"
    form = go_to(rig, "name").form
    keyboard.tap(pygame.K_KP4, pygame.KMOD_NUM)
    assert form.focus == "done"
    keyboard.tap(pygame.K_KP4)
    assert form.focus == "erase"


def test_letters_of_any_layout_are_text_in_a_name(rig, monkeypatch):
    press = switch(rig, monkeypatch, "ru")
    scene = go_to(rig, "name")
    for place in (pygame.KSCAN_X, pygame.KSCAN_P):  # which elsewhere erase and pause
        press(place)
    assert (rig.scene, scene.name) == (scene, "Joe")


def test_an_input_method_shows_its_work_and_keeps_the_keys_meanwhile(rig, keyboard, monkeypatch):
    places = []
    monkeypatch.setattr(pygame.key, "set_text_input_rect", places.append)
    scene = go_to(rig, "name")
    rig.send(pygame.TEXTEDITING, text="xiaolin", start=0, length=0)
    assert "xiaolin" in rig.text_in(scene.text_field)
    assert places[-1] == pytest.approx([side * rig.app.canvas.scale for side in scene.text_field])
    for key in (pygame.K_BACKSPACE, pygame.K_RETURN):
        keyboard.tap(key)
    rig.send(pygame.TEXTINPUT, text="小林")
    assert rig.text_in(rig.at(NameEntryScene).text_field) == ["Joe小林"]


def test_a_mac_has_a_key_for_full_screen_that_it_does_not_keep_for_itself(
    rig, keyboard, monkeypatch
):
    mac = SimpleNamespace(**vars(sys) | {"platform": "darwin"})
    for module in ("key_layout", "labels"):  # not storage, which writes on the real system
        monkeypatch.setattr(f"game.ui.input.{module}.sys", mac)
    rig.send(pygame.KEYMAPCHANGED)
    rig.enter("controls")
    rig.redraw()
    assert keyboard.widget("key_full_screen").label == "Cmd + F"
    keyboard.tap(pygame.K_f, pygame.KMOD_LGUI)
    assert rig.app.settings.full_screen
