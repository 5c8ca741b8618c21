"""A sheet names its own picture."""

import io
import struct

import pygame
import pytest

from game.draw.still import figures_of, picture_of, scene_of
from game.engine.components import Hidden, Likeness
from game.files import likenesses
from game.files.checks import check
from game.files.saves import read_save, write_save
from game.files.sheets import read_sheet, stock_sheet
from game.rules import RULESETS
from tests.draw.studio import BLUE, RED, filled, noise, save_image
from tests.referee.bench import TRIO, Bench, every_ruleset

SVG = (
    '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {0} {0}"><circle cx="50%" cy="50%" r="40%" fill="{1}"/></svg>'
)


def write_sheet(folder, ruleset, value):
    """The stock sheet, with the picture on line 2."""
    first, rest = stock_sheet(RULESETS[ruleset]).read_text(encoding="utf-8").split("\n", 1)
    line = "" if value is None else f"Picture: {value}" if ruleset == "pvp-rp" else f"picture = {value}"
    (folder / "mine.txt").write_text(f"{first}\n{line}\n{rest}", encoding="utf-8")
    return folder / "mine.txt"


def read(folder, value, ruleset="dark-order"):
    return read_sheet(write_sheet(folder, ruleset, value), RULESETS[ruleset])


def image_of(reading):
    assert reading.problems == ()
    return pygame.image.load(io.BytesIO(reading.profile.picture))


@pytest.fixture
def folder(tmp_path):
    save_image(tmp_path / "new art" / "me_too.png", filled((8, 8), RED, BLUE))
    save_image(tmp_path / "me.png", filled((8, 8), RED, BLUE))
    return tmp_path


@every_ruleset
@pytest.mark.parametrize(
    "value",
    [
        *('"me.png"', "'ME.PNG'", "me.png", "\u201cme.png\u201d", '"./me.png"', '"new art/me_too.png"'),
        *(r'"New Art\me_too.png"', r'"new art\\me_too.png"', r"new art\me_too.png", r'".\new art\me_too.png"'),
        r'"C:\Users\zoe\Pictures\me.png"',
    ],
)
def test_it_is_found_however_it_is_typed(folder, ruleset, value):
    assert image_of(read(folder, value, ruleset)).size == (16, 8)


@pytest.mark.parametrize("suffix", ["png", "jpg", "bmp", "tga"])
def test_a_large_photograph_is_made_small(folder, suffix):
    save_image(folder / f"big.{suffix}", noise((400, 600)))
    reading = read(folder, f'"big.{suffix}"')
    assert image_of(reading).height <= likenesses.SIDE
    assert len(reading.profile.picture) <= likenesses.MOST_BYTES


def test_a_busy_cut_out_is_made_small_and_keeps_its_holes(folder):
    picture = pygame.Surface((300, 300), pygame.SRCALPHA)
    picture.blit(noise((300, 300)), (0, 0))
    picture.fill((0, 0, 0, 0), (0, 0, 100, 100))
    save_image(folder / "busy.png", picture)
    reading = read(folder, '"busy.png"')
    assert image_of(reading).get_at((5, 5)).a == 0
    assert len(reading.profile.picture) <= likenesses.MOST_BYTES


@pytest.mark.parametrize("size", [4, 90000])
def test_an_svg_of_any_size_is_sharp_and_in_its_colours(folder, size):
    (folder / "me.svg").write_text(SVG.format(size, "orange"))
    image = image_of(read(folder, '"me.svg"'))
    assert 190 < image.width <= likenesses.SIDE
    assert image.get_at(image.get_rect().center) == (255, 165, 0)


@pytest.mark.parametrize(("order", "mark"), [("<", b"II"), (">", b"MM")])
def test_a_phones_photograph_is_turned_upright(folder, order, mark):
    save_image(folder / "me.jpg", filled((16, 16), RED, BLUE))
    exif = b"Exif\0\0" + mark + struct.pack(f"{order}HIHHHIHHI", 42, 8, 1, 0x112, 3, 1, 6, 0, 0)
    data = (folder / "me.jpg").read_bytes()
    (folder / "me.jpg").write_bytes(data[:2] + b"\xff\xe1" + struct.pack(">H", len(exif) + 2) + exif + data[2:])
    image = image_of(read(folder, '"me.jpg"'))
    assert (image.size, image.get_at((8, 2)).r > 180) == ((16, 32), True)


FAULTS = {
    "gone.bmp": "is not beside the sheet",
    "mee.png": "did you mean 'me.png'?",
    "https://example.invalid/me.png": "is a web address, which is never fetched",
    "notes.png": "is damaged, or is not a picture",
    "cut.png": "is damaged, or is not a picture",
    "vast.png": "is over 8192 pixels a side",
    "vast.jpg": "is over 8192 pixels a side",
    "clear.png": "is blank",
    "heavy.png": "is over 32 MB",
    "../../outside.png": "is not beside the sheet",
}


@pytest.mark.parametrize("ruleset", ["pvp-rp", "3d-rpg"])
@pytest.mark.parametrize(("name", "words"), FAULTS.items())
def test_a_bad_picture_is_a_warning_at_its_line(tmp_path, ruleset, name, words):
    folder = tmp_path / "my" / "units"
    for path in (tmp_path / "outside.png", folder / "me.png"):
        save_image(path, noise((30, 30)))
    good = (folder / "me.png").read_bytes()
    (folder / "notes.png").write_text("not a picture")
    (folder / "cut.png").write_bytes(good[:90])
    (folder / "vast.png").write_bytes(good[:16] + struct.pack(">II", 50000, 50000) + good[24:])
    (folder / "vast.jpg").write_bytes(b"\xff\xd8\xff\xc0\x00\x11\x08" + struct.pack(">HH", 50000, 50000) + bytes(10))
    save_image(folder / "clear.png", filled((4, 4), (0, 0, 0, 0)))
    with (folder / "heavy.png").open("wb") as file:
        file.truncate(33 << 20)
    assert read(folder, f'"{name}"', ruleset).profile.picture == b""
    [problem] = check(folder / "mine.txt").problems
    assert (problem.file, problem.line, problem.severity) == (str(folder / "mine.txt"), 2, "warning")
    assert words in problem.message


@pytest.mark.parametrize("value", ["[img]https://example.invalid/a.png[/img]", "[url]www.example.invalid/a[/url]"])
def test_a_forums_own_picture_plays_with_a_warning(folder, value):
    profile, [problem], _ = read(folder, value, "pvp-rp")
    assert (profile.name, problem.line, problem.severity) == ("Soldier", 2, "warning")
    assert "save the picture beside the sheet" in problem.message


@pytest.mark.parametrize(("line", "is_shown"), [("[b]PICTURE:[/b] me.png", True), ("Picture: tall, in grey", False)])
def test_among_the_notes_it_is_told_from_prose(folder, line, is_shown):
    path = write_sheet(folder, "pvp-rp", None)
    path.write_text(f"{path.read_text(encoding='utf-8')}\n{line}\n", encoding="utf-8")
    profile, problems, _ = read_sheet(path, RULESETS["pvp-rp"])
    assert (bool(profile.picture), problems) == (is_shown, ())


@every_ruleset
def test_it_travels_in_a_save_and_follows_a_reload(folder, ruleset):
    picture = read(folder, '"me.png"', ruleset).profile.picture
    bench = Bench(ruleset, *TRIO[:2], "c,blue,6,3,mine.txt", folder=folder)
    write_save(bench.battle, folder / "save.json")
    (folder / "me.png").unlink()
    shown = figures_of(read_save(folder / "save.json").view())
    assert {unit: one.picture for unit, one in shown.items() if one.picture} == {"c": picture}
    assert reported(bench, folder, ruleset).named_picture.name == "me.png"
    write_sheet(folder, ruleset, None)
    assert picture_of(bench.play("reload c").battle.view(), "c") == b""


def reported(bench, folder, ruleset):
    """The sheet as a report would give it."""
    rules = RULESETS[ruleset]
    (folder / "reported.txt").write_text(rules.write_sheet(bench.battle.view(), "c"), encoding="utf-8")
    return read_sheet(folder / "reported.txt", rules).profile


def test_a_hidden_units_picture_is_not_in_its_enemys_view(folder):
    write_sheet(folder, "dark-order", '"me.png"')
    battle = Bench("dark-order", *TRIO[:2], "c,blue,6,3,mine.txt", folder=folder).play("set c hiding yes").battle
    theirs = battle.view("red")
    assert picture_of(battle.view("blue"), "c")
    assert (theirs.has("c", Hidden), theirs.has("c", Likeness)) == (True, False)
    assert not any(one.picture for one in scene_of(theirs).figures)
