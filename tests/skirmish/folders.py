"""A player's own folder, kept apart from that of whoever runs the tests."""

from game.files.shipped import UNITS
from tests.tiled.tmx import layer, objects, tmx, write

SOLDIER = (UNITS / "pvp-rp/soldier.txt").read_text()
OWN_SHEET = SOLDIER.replace("Soldier", 'Zo\u00eb "Ace", #1', 1)
BROKEN_SHEET = SOLDIER.replace("Head: 100/100", "Head: lots")


def own_home(tmp_path, monkeypatch):
    monkeypatch.setenv("HIGHGROUND_HOME", str(tmp_path / "home"))
    return tmp_path / "home"


def write_map(path, drawing="cccccccccccc " * 8, *areas):
    rows = drawing.split()
    return write(path, tmx(layer(drawing), objects(*areas), width=len(rows[0]), height=len(rows)))
