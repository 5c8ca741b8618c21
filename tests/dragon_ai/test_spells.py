"""What the AI casts, on whom, and what it keeps."""

import pytest
from msgspec.structs import replace

from game.board.space import footprint
from game.engine.goals import Goal, GoalKind
from game.rules.dragon.causes import Cause
from game.rules.dragon.components import Magic, Statuses, Turns
from game.rules.dragon.dragons import pose_at
from game.rules.dragon.model import Aim, Boon, Do, Effect, Flag
from game.rules.dragon.steps.boons import grant_widely
from game.rules.dragon.zones import apart, squares_between
from tests.dragon.table import CODEX
from tests.dragon_ai.stage import LONG, WIDE, casting, casts, choice, decide, obey, spots

CASTERS = {
    "Feral": "Wolverine-folk",
    "Firewalkers": "Ashbringer",
    "Swamp Stalkers": "Swamp Wizard",
    "Undead": "Lich",
    "gold": "Wizard",
    "red": "Wizard",
    "blue": "Enchanter",
    "green": "Enchanter",
    "black": "Necromancer",
}
BRAWL = ("c red 10,3 Warlord", "d red 10,4 Sergeant", "b blue 11,3 Cutthroat", "e blue 11,4 Thug")
VOLLEY = ("c red 8,3 Sergeant", "b blue 12,3 Sharpshooter", "e blue 12,4 Deadeye")
AFAR = ("c red 1,3 Warlord", "b blue 28,3 Conjurer")
POSITIONS = {
    ("Hide", "Fade"): (("c red 10,3 Heucuva", "b blue 11,3 Warlord"), {"hp": {"c": 3}}),
    ("Dust to Dust",): ((*BRAWL, "f blue 20,3 Necromancer"), {"dead": "b"}),
    ("Backlash",): (("b blue 20,3 Enchanter", "e blue 20,5 Necromancer", "f blue 20,1 Lich", "g blue 21,1 Wizard"), {}),
    ("Path", "Call of the Wild"): (AFAR, {}),
    ("Breath of Life", "Spark of Life", "Reanimate Dead", "Haunt"): (BRAWL, {"dead": "c"}),
    ("Dust Devil", "Dancing Lights", "Wall of Fog"): (VOLLEY, {}),
    ("Ash Storm", "Black Rain"): (("b blue 1,3 Warlord", "e blue 1,2 Marauder", "f blue 1,4 Sergeant"), {}),
    ("Mire",): ((*BRAWL, "f blue 20,3 Wolverine-folk", "g blue 20,4 Wolverine-folk"), {}),
    tuple(spell.name for spell in CODEX.spells if spell.aim is Aim.TILE): (AFAR, {}),
    ("Open Grave",): (BRAWL, {"hp": {"c": 3, "d": 3}}),
}
ANSWERS = {"Dust to Dust": ["Reanimate Dead"], "Mire": ["Scent of Fear"]}
"""The enemy's spells that these guard against."""


@pytest.mark.parametrize("spell", CODEX.spells, ids=lambda spell: spell.name)
def test_every_shipped_spell_is_cast_where_it_pays(spell):
    """Its caster knows no other, since some are never the best of a whole book."""
    units, terms = next((position for names, position in POSITIONS.items() if spell.name in names), (BRAWL, {}))
    caster = f"a red 0,3 {CASTERS[spell.species or spell.colours[0]]}"
    book = [spell, *ANSWERS.get(spell.name, ())]
    t = casting(caster, *units, points=spell.cost + 4, book=book, on=LONG, **terms)
    if choice(t) == "standing choices ask":
        obey(t)
    assert obey(t).startswith(f"cast {spell.name}")


def test_a_players_own_spell_is_judged_by_its_effects():
    bolt = CODEX.spell_named["Lightning Strike"]
    mine = replace(bolt, name="Tickle", effects=(Effect(Do.HURT, amount=9),))
    gift = replace(bolt, name="Doom", aim=Aim.ENEMY, effects=(Effect(Do.HEAL, amount=9),))
    t = casting("a red 0,3 Enchanter", *BRAWL, points=5, book=[gift, bolt, mine], hp={"b": 10})
    assert casts(t) == ["Tickle"]


def test_it_picks_the_kind_of_spell_that_the_moment_needs():
    assert choice(casting("a red 0,3 Enchanter", *VOLLEY, points=5, hp={"b": 3})) == "cast Lightning Strike on b"
    assert casts(casting("a red 0,3 Enchanter", *BRAWL, points=5, hp={"b": 3})) == ["Flash Flood"]
    assert "Reanimate Dead" in casts(casting("a red 0,3 Necromancer", *BRAWL, points=6, dead="c"))
    giants = "c red 10,3 Coral Giant", "d red 10,4 Hydra", "b blue 11,3 Troll", "e blue 11,4 Troll"
    book = ["Burning Hands", "Ash Storm", "Spark of Life"]
    assert casts(casting("a red 0,3 Wizard", *giants, points=4, book=book, hp={"b": 8})) == ["Burning Hands"]
    assert "Draconian" in casts(casting("a red 0,3 Wizard", "b blue 28,3 Sergeant", points=2, on=LONG))[0]


def test_it_casts_nothing_that_would_change_nothing():
    book = ["Stoneskin", "Burning Hands", "Dancing Lights", "Spark of Life"]
    assert choice(casting("a red 0,3 Wizard", "b blue 28,3 Sergeant", points=9, book=book, on=LONG)) == "end"


def test_it_keeps_points_for_a_dearer_spell_but_not_a_cantrips():
    t = casting("a red 0,3 Conjurer", "b blue 12,3 Warlord", points=3, book=["Hailstorm", "Lightning Strike"])
    assert choice(t) == "end"
    t.view.put("a", Magic(0, cantrip=3))
    assert choice(t).startswith("cast Hailstorm")


def test_it_stops_buying_actions_before_they_make_a_round_endless():
    def spells(count):
        t = casting("a red 0,3 Lich", "c red 1,3 Wight", "b blue 2,3 Sergeant", points=9, book=["Night Moves"])
        t.view.put("a", replace(t.view.get("a", Turns), count=count))
        return casts(t)

    assert (spells(0), spells(-7)) == (["Night Moves"], [])


def test_it_minds_backlash():
    t = casting("a red 0,3 Enchanter", "b blue 12,3 Warlord", points=5, book=["Lightning Strike"], hp={"a": 4})
    assert choice(t) == "cast Lightning Strike on b"
    grant_widely(t.view, "", "", Boon(flags=(Flag.BACKLASH,)), Cause("b", "Backlash"))
    assert choice(t) == "end"


def test_it_aims_at_the_army_with_no_dispeller():
    units = "a red 0,3 Enchanter", "b blue 12,1 Cutthroat", "c green 12,5 Cutthroat"
    for side, other in (("blue", "c"), ("green", "b")):
        t = casting(*units, f"d {side} 13,3 Gargoyle", points=5, book=["Lightning Strike"], hp={"b": 5, "c": 5})
        assert choice(t) == f"cast Lightning Strike on {other}"


def test_it_drops_a_dragon_on_the_enemy_far_from_friends():
    units = "a red 0,0 Wizard", "c red 8,2 Sergeant", "b blue 9,2 Cutthroat", "e blue 19,13 Cutthroat"
    t = casting(*units, "f blue 20,13 Slingman", points=7, book=["Summon Red Dragon"], on=WIDE)
    body = footprint(*pose_at(t.view, decide(t).target))
    assert [squares_between(body, t.view.footprint(unit)) for unit in "ef"] == [0, 0]


def test_it_calls_no_dragon_down_on_its_own_fight():
    units = "a red 9,3 Wizard", "c red 10,2 Sergeant", "d red 10,4 Archer", "b blue 10,3 Thug"
    assert choice(casting(*units, points=7, book=["Summon Red Dragon"], hp={"b": 2})) == "end"


def test_it_sends_a_fighter_to_the_enemy_and_a_runner_to_its_exit():
    t = casting("a red 0,3 Wizard", *AFAR, points=4, book=["Path"], on=LONG)
    assert obey(t) == "cast Path on c"
    obey(t)
    assert apart(t.view, "c", "b") <= 5
    goals = (Goal(GoalKind.REACH, "red", spots((29, 0)), "c"),)
    t = casting("a red 0,3 Wizard", *AFAR, points=4, on=LONG, setup={"goals": goals})
    assert [obey(t), obey(t), t.winner] == ["cast Path on c", "move 29,0,0", "red"]


def test_mud_is_divided_among_the_enemy():
    table = casting("a red 0,3 Wizard", *BRAWL, points=9, book=["Transmute Rock to Mud"], on=LONG)
    assert casts(table) == ["Transmute Rock to Mud"]
    shares = [status.add for unit in "be" for status in table.view.get(unit, Statuses).held]
    assert (len(shares), sum(shares)) == (2, -6)
