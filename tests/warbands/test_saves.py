"""A warband's save has the guarantees of a battle's."""

import json
import os
from pathlib import Path
from unicodedata import normalize

import msgspec
import pytest
from msgspec.structs import replace

from game.campaign.camp import Camp
from game.campaign.homecoming import come_home
from game.campaign.marches import Episode
from game.engine.problems import InputError
from game.files.campaigns import load_campaign
from game.files.checks import check
from game.files.warbands import storing
from game.files.warbands.layout import Fellow, Sortie, Warband
from game.files.warbands.ledger import own_warbands
from game.files.warbands.storing import read_warband
from game.rules import RULESETS
from tests.warbands.bands import conceded, foray, founded, write_campaign

KEPT = Path(__file__).parent / "saves"


@pytest.fixture
def camp(tmp_path):
    return Camp.set_out("Zoë's Wolves", load_campaign(write_campaign(tmp_path)))


def _reordered(text):
    return json.dumps(dict(reversed(json.loads(text).items())), indent=2, ensure_ascii=False)


@pytest.mark.parametrize(
    "resaved",
    [
        lambda text: _reordered(text).replace("\n", "\r\n").encode("utf-8-sig"),
        lambda text: text.encode("utf-16"),
        lambda text: text.encode("cp1252"),
        lambda text: json.dumps(json.loads(text)).encode(),
        lambda text: normalize("NFD", text).encode(),
        lambda text: f"Here is mine:\n[code]\n{text}[/code]\nGood luck!".encode(),
        lambda text: "".join(f"> {line}\n" for line in _reordered(text).split("\n")).encode(),
    ],
)
def test_it_opens_however_it_was_saved_again(camp, tmp_path, resaved):
    (path := tmp_path / "sent.txt").write_bytes(resaved(camp.ledger.path.read_text(encoding="utf-8")))
    band = read_warband(path)
    assert replace(band, name=normalize("NFC", band.name)) == camp.band
    assert check(path).fields["campaign"] == "Trials"


@pytest.mark.parametrize(
    ("spoil", "words"),
    [
        (lambda text: text[: len(text) // 2], "is damaged"),
        (lambda text: text.replace("Wolves", "Sheep"), "changed after it was written"),
        (lambda text: text.replace('"version":1', '"version":9'), "format version 9, and the game reads 1; update"),
        (lambda text: text.replace('"version":1', '"version":0'), "never a format version 0"),
        (lambda text: text.replace('"warband":', '"warband":' + "[" * 100_000), "is damaged"),
    ],
)
def test_a_spoiled_file_is_refused_and_left_as_it_is(camp, spoil, words):
    (path := camp.ledger.path).write_text(text := spoil(path.read_text(encoding="utf-8")), encoding="utf-8")
    with pytest.raises(InputError, match=words) as refusal:
        Camp.open(path)
    assert (refusal.value.problems[0].file, path.read_text(encoding="utf-8")) == (str(path), text)


@pytest.mark.parametrize(
    "doctor",
    [
        lambda band: replace(band, ruleset="chess"),
        lambda band: replace(band, fellows=(Fellow("name = 3"),)),
        lambda band: replace(band, fellows=band.fellows * 7),
        lambda band: replace(band, stores={"coin": 10**15}),
        lambda band: replace(band, journey=replace(band.journey, reached=3)),
        lambda band: replace(band, sortie=Sortie("One", 1, "blue", {"a": 2})),
        lambda band: replace(band, journey=None, sortie=Sortie("One", 1, "blue", {"a": 0}, is_chapter=True)),
        lambda band: _with_chapter(band, battle=b"nonsense"),
        lambda band: _with_chapter(band, side="green"),
    ],
)
def test_a_doctored_file_with_a_mended_checksum_is_refused(camp, doctor):
    (path := camp.ledger.path).write_bytes(storing.encode(doctor(camp.band), path))
    assert not check(path).ok


def _with_chapter(band, **values):
    return replace(band, journey=replace(band.journey, chapters=(replace(band.chapter, **values),)))


def test_the_copy_before_the_last_change_is_kept(camp):
    before = camp.band
    camp.dismiss(0)
    assert read_warband(camp.ledger.earlier) == before


def test_a_failed_write_keeps_the_old_file_and_the_next_change_tries_again(camp, monkeypatch):
    def full(_):
        raise OSError(28, "No space left on device")

    before = camp.band
    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", full)
        camp.switch_resting(0)
        assert "free some room" in camp.failure
        with pytest.raises(InputError, match="free some room"):
            foray(camp).begin()
    assert (read_warband(camp.ledger.path), camp.band.is_afield) == (before, False)
    camp.promote(1)
    assert (read_warband(camp.ledger.path), camp.failure) == (camp.band, "")
    assert camp.band.fellows[1].rests


def test_a_second_window_overwrites_nothing(camp):
    (other := Camp.open(camp.ledger.path)).dismiss(0)
    camp.switch_resting(1)
    assert "another window" in camp.failure
    assert camp.band == other.band == read_warband(camp.ledger.path)


def test_a_file_from_elsewhere_is_copied_once_and_not_changed(camp, tmp_path):
    data = (sent := camp.ledger.path.rename(tmp_path / "sent.json")).read_bytes()
    Camp.open(sent)
    Camp.open(sent).dismiss(0)
    assert (len(own_warbands()), sent.read_bytes()) == (1, data)


def test_two_warbands_may_have_one_name():
    assert founded(members=0).ledger.path != founded(members=0).ledger.path


def test_an_older_format_goes_through_each_migration(camp, monkeypatch):
    monkeypatch.setattr(storing, "VERSION", 2)
    monkeypatch.setitem(storing.MIGRATIONS, 1, lambda band: band | {"name": "Newer"})
    assert read_warband(camp.ledger.path) == replace(camp.band, name="Newer")


@pytest.mark.parametrize("ruleset", RULESETS)
@pytest.mark.parametrize("version", range(1, storing.VERSION + 1))
def test_a_warband_of_each_format_opens_and_fights_on(version, ruleset):
    camp = Camp.open(KEPT / f"v{version}" / f"{ruleset}.json")
    assert camp.form(None).pages
    assert all(camp.form(place).pages for place in range(len(camp.profiles)))
    come_home(camp, conceded(Episode(camp).begin(), "red"))
    assert camp.band.news[-1] == "Trials is complete."


def test_the_layout_is_that_of_its_version():
    """A change here needs a new version and a migration: see docs/formats.md."""
    assert schema() == json.loads((KEPT / f"v{storing.VERSION}" / "schema.json").read_text())


def schema():
    types = json.loads(json.dumps(msgspec.json.schema(Warband)["$defs"]))
    return {name: {key: each[key] for key in ("properties", "required")} for name, each in types.items()}
