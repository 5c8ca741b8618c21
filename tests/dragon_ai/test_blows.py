"""Whom the AI attacks, and how."""

from msgspec.structs import replace

from game.engine.components import Identity
from game.rules.dragon.components import Prone
from game.rules.dragon.model import Face
from game.rules.dragon.zones import apart
from tests.dragon.table import sheet
from tests.dragon_ai.stage import choice, obey, stage


def test_it_charges_what_is_in_reach_and_walks_towards_what_is_not():
    assert choice(stage("a red 0,0 Sergeant", "b blue 5,0 Cutthroat")) == "charge b"
    t = stage("a red 0,0 Sergeant", "b blue 13,0 Cutthroat")
    obey(t)
    assert apart(t.view, "a", "b") == 8


def test_it_shoots_and_stands_up():
    t = stage("a red 0,0 Archer", "b blue 6,0 Cutthroat")
    assert choice(t) == "shoot b"
    t.view.put("a", Prone())
    assert choice(t) == "stand"


def test_it_finishes_off_the_nearly_dead():
    units = "a red 1,1 Sergeant", "b blue 0,1 Cutthroat", "c blue 2,1 Cutthroat"
    assert [choice(stage(*units, hp={unit: 2})) for unit in "bc"] == ["attack b", "attack c"]


def test_it_strikes_the_frail_and_dangerous_before_the_tough():
    assert choice(stage("a red 1,1 Sergeant", "b blue 0,1 Wight", "c blue 2,1 Conjurer")) == "attack c"


def test_it_counts_an_icon_that_kills_only_the_small():
    units, hound = ("a red 1,1", "b blue 0,1 Marauder", "c blue 2,1 Cutthroat"), sheet("Hell Hound")
    tame = replace(
        hound.die, faces=tuple(Face("save", 4) if face.icon == "flame" else face for face in hound.die.faces)
    )
    assert choice(stage(*units, a=hound, hp={"b": 12})) == "attack c"
    assert choice(stage(*units, a=replace(hound, die=tame), hp={"b": 12})) == "attack b"


def test_it_minds_an_icon_that_strikes_back():
    plain = sheet("Filcher")
    faces = tuple(Face("save", 4) if face.icon == "counter" else face for face in plain.die.faces)
    meek = replace(plain, die=replace(plain.die, faces=faces))
    assert choice(stage("a red 1,1 Sergeant", "b blue 0,1 Filcher", "c blue 2,1", c=meek, hp={"a": 4})) == "attack c"


def test_it_spares_its_own_charmed_unit():
    t = stage("a red 1,1 Sergeant", "b red 0,1 Conjurer", "c blue 2,1 Wight")
    t.view.put("b", replace(t.view.get("b", Identity), controller="blue"))
    assert choice(t) == "attack c"


def test_a_shooter_steps_out_of_a_weak_foes_reach_only_if_it_can_then_shoot():
    units = "a red 3,3 Sharpshooter", "b blue 4,3 Thug", "c red 5,3 Sergeant"
    bow = sheet("Sharpshooter", "Eyebiter")
    t = stage(*units, a=bow, actions=2)
    assert obey(t).startswith("move")
    assert choice(t.until("a")) == "shoot b"
    assert choice(stage("a red 3,3 Archer", "b blue 4,3 Warlord", hp={"a": 4})) == "attack b"


def test_a_shooter_does_not_draw_a_deadly_free_attack_for_a_shot():
    assert choice(stage("a red 3,3 Archer", "b blue 4,3 Warlord", "c blue 7,3 Conjurer", hp={"a": 3})) == "attack b"
    assert choice(stage("a red 3,3 Archer", "b blue 4,3 Pelter", "c blue 7,3 Conjurer", hp={"c": 2})) == "shoot c"


def test_it_walks_and_then_charges_with_two_actions():
    t = stage("a red 0,0 Sergeant", "b blue 10,0 Cutthroat", actions=2)
    assert obey(t).startswith("move")
    assert choice(t.until("a")) == "charge b"
