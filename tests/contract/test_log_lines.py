"""Log lines that once read badly, in their own words."""

import pytest

from game import api
from game.board.space import Spot
from game.engine.english import said_of, wearing_off
from game.engine.events import Delivery
from game.rules import RULESETS
from game.rules.darkorder import events as dark
from game.rules.dragon import events as dragon
from game.rules.dragon.model import Face, Result
from game.rules.pvp import events as pvp
from game.rules.pvp.model import Mode
from game.rules.pvp.wording import describe_switch
from game.rules.threed import events as threed
from tests.pvp.table import Table
from tests.sheets.bench import written, zap

HERE = Spot(0, 0, 0)


def charge(face, points=0, piercing=0, hits=1):
    throw = dragon.Throw(Result.MELEE, (Face(*face),), points, piercing)
    return dragon.Assailed("a", HERE, Delivery.BLOW, hits, "charges b", throw)


def jab(hits, **more):
    return pvp.AttackRolled("a", HERE, Delivery.BLOW, hits, "Jab", "b", zap().accuracy, (4,), "", **more)


@pytest.mark.parametrize(
    ("event", "line"),
    [
        (charge(("save", 1), hits=0), "a charges b, but rolls Save 1 and misses."),
        (charge(("roar", 4)), "a charges b, rolling Roar 4."),
        (charge(("smite", 4), 0, 4), "a charges b, rolling Smite 4: 4 melee, unsavable."),
        (charge(("smite", 4), 1, 4), "a charges b, rolling Smite 4: 5 melee, 4 of it unsavable."),
        (charge(("jaws", 12), 12, hits=0), "a charges b, rolling Jaws 12: 12 melee, with nobody in reach."),
        (dragon.Rolled("a", dragon.Throw(Result.SAVE, (), 0), "no saves"), "a cannot roll: no saves."),
        (jab(1), "a strikes b with Jab: rolls 4 for 1 hit."),
        (jab(0, is_counter=True), "a strikes back at b with Jab: rolls 4, a miss."),
        (jab(0, twists=("dodged",)), "a strikes b with Jab: rolls 4, but it is dodged."),
        (pvp.Fell("a", 2, "sand"), "a drops 1 level onto sand."),
        (pvp.Fell("a", 3, "sand"), "a drops 1.5 levels onto sand."),
        (pvp.Damaged("a", (pvp.Wound("Core", (60, 28), (9, 9)),), ()), "a loses 32 DP: Core armour 60 to 28."),
        (pvp.Bled("a", 50, 45, (), 0, False), "a's Stamina goes from 50 to 45."),
    ],
)
def test_an_event_reads_as_english(event, line):
    assert event.text() == line


@pytest.mark.parametrize(
    ("effect", "line"),
    [
        ("deactivates Overdrive", "a turns Overdrive off."),
        ("sets Visor Mode to night", "a switches Visor Mode to night."),
        ("user gains 2 Blindspot for 2 turns", "a benefits from Zap: Blindspot +2, for 2 turns."),
        ("user loses 10 Fuel", "a loses 10 Fuel, and now has 40."),
    ],
)
def test_an_effect_says_what_it_did(effect, line):
    assert Table(a=written(Range="Self", Effect=effect)).play("a: use Zap").logged("effect") == [line]


def test_a_toggle_and_an_ending_are_worded():
    assert describe_switch(Mode("Jets Active", "no"), ["no", "yes"]) == "turns Jets on or off"
    assert said_of("a", wearing_off(["Zeal"])) == "a's Zeal wears off."
    assert said_of("a", wearing_off(["Ignite", "Rally"])) == "a's Ignite and Rally wear off."


@pytest.mark.parametrize(
    ("ruleset", "event", "heading"),
    [
        ("pvp-rp", jab(1, is_counter=True), "Passive commands"),
        ("pvp-rp", jab(0, twists=("dodged",)), "Guards"),
        ("pvp-rp", pvp.Changed("a", "'s Shield absorbs 3 damage: 5 left"), "Guards"),
        ("pvp-rp", pvp.Changed("a", "readies Mortar, which will land on second 8"), "Delayed commands"),
        ("pvp-rp", pvp.Changed("a", "benefits from Rally"), "Ailments"),
        ("pvp-rp", pvp.Changed("a", "gains Rally"), "Ailments"),
        ("pvp-rp", pvp.Changed("a", wearing_off(["Rally"])), "Ailments"),
        ("pvp-rp", pvp.Changed("a", "gains 5 Stamina, and now has 9"), "Effects"),
        ("3d-rpg", threed.Noted("a", "has 1 rank knocked off its Mail"), "Options"),
        ("dragon-dice", dragon.Rolled("a", dragon.Throw(Result.SAVE, (), 0), "no saves"), "An attack"),
        ("dragon-dice", dragon.Changed("a", "is too big for Flame"), "Icons"),
        ("dark-order", dark.Checked("a", "fails to resist Wither"), "Spells"),
        ("dark-order", dark.Changed("a", "is bumped into, and so revealed"), "Stealth"),
    ],
)
def test_a_line_cites_its_rule_in_its_new_words_and_its_old(ruleset, event, heading):
    assert RULESETS[ruleset].cite(event).heading.startswith(heading)


def test_the_dark_order_says_magic_and_a_referee_may_still_type_mp():
    battle = api.open_battle("hierarch", seed=1)
    assert battle.order("set Brunna MP 1")[0]["text"] == "The referee sets Brunna's Magic from 31 to 1."
