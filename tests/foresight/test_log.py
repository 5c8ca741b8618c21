"""The rule that a line of the log cites, the sums behind it, and what a spell looks like."""

import re
from functools import cache
from pathlib import Path

import pytest

from game.engine.events import Affected, Attacked, Event, Swept, Teleported, TerrainChanged, Turned, WentOut
from game.engine.foresight.outlooks import Citation
from game.engine.mechanics.timeline import InitiativeRolled
from game.engine.ruleset import ENGINE_TYPES
from game.engine.showing.citations import ByWording
from game.rules import RULESETS
from game.rules.darkorder.model import Character, Form
from game.rules.dragon.components import Magic
from game.rules.dragon.events import Breathed
from game.rules.threed.model import Character as Adventurer
from tests.foresight.stage import play, roster, stage, until

DOCS = Path(__file__).parents[2] / "docs"
NEVER_LOGGED = {
    "pvp-rp": {Teleported},
    "3d-rpg": {Teleported, TerrainChanged, Turned},
    "dragon-dice": {InitiativeRolled, TerrainChanged, Turned},
    "dark-order": {InitiativeRolled, TerrainChanged, Turned},
}
"""The engine's events for the mechanics that a ruleset lacks. A turn is logged only where facing matters."""


@cache
def headings(page):
    return re.findall(r"(?m)^#+ (.*)$", (DOCS / f"{page}.md").read_text(encoding="utf-8"))


@pytest.mark.parametrize("ruleset", RULESETS)
def test_every_cited_heading_is_on_its_page_once(ruleset):
    cite = RULESETS[ruleset].cite
    for entry in cite.places.values():
        for place in [entry.usual, *entry.others.values()] if isinstance(entry, ByWording) else [entry]:
            page, heading = (cite.page, place) if isinstance(place, str) else (place.page, place.heading)
            assert headings(page).count(heading) == 1, place


@pytest.mark.parametrize("ruleset", RULESETS)
def test_every_type_of_event_that_can_be_logged_has_a_place(ruleset):
    rules = RULESETS[ruleset]
    types = [kind for kind in (*ENGINE_TYPES, *rules.saved_types) if issubclass(kind, Event)]
    logged = [kind for kind in types if kind.text is not Event.text]
    assert {kind for kind in logged if not issubclass(kind, tuple(rules.cite.places))} == NEVER_LOGGED[ruleset]


@pytest.mark.parametrize(
    ("cause", "cited"),
    [
        ("Neck destroyed", Citation("pvp-rp", "Lost parts")),
        ("fell into the void", Citation("pvp-rp", "Falls †")),
        ("its side has lost", Citation("scenarios", "Goals")),
        ("by the referee's ruling", Citation("referee", "What follows an edit")),
    ],
)
def test_going_out_cites_the_rule_for_its_cause(cause, cited):
    assert RULESETS["pvp-rp"].cite(WentOut("a", cause)) == cited
    assert cited.heading in headings(cited.page)


def events_of(battle, order, dice=()):
    battle.enter_dice(dice)
    return [entry.event for entry in battle.submit(battle.read(order) if isinstance(order, str) else order)]


def essences(events):
    return {event.essence() for event in events if isinstance(event, Attacked | Affected | Swept)} - {""}


def test_a_dark_order_roll_names_each_boon_that_changed_its_number_and_a_spell_gives_its_sums():
    battle = until(stage("dark-order", "a hexer 0,0", "b crusader 1,0"), "a")
    hurt = next(event for event in events_of(battle, "a: cast Wither on b", [1, 20]) if event.kind == "damage")
    assert re.fullmatch(r"2 damage x \d training", *hurt.why())
    swung = events_of(until(battle, "b"), "b: attack a", [20])[0]
    assert swung.why()[0].startswith("d20: 20") and re.fullmatch(r"Dexterity \d+: -\d for Wither", swung.why()[1])


@pytest.mark.parametrize(
    ("a", "use", "essence"),
    [
        ("sapper", "Cutting Torch on b", {"fire"}),
        ("wasp", "Sting on b", {"storm"}),
        ("medic", "Field Dressing on a", {"mending"}),
        ("soldier", "Knife on b", set()),
    ],
)
def test_in_pvp_rp_flame_shock_and_cures_have_an_essence_and_steel_has_none(a, use, essence):
    assert essences(events_of(stage("pvp-rp", f"a {a} 0,0", "b soldier 1,0"), f"a: use {use}")) == essence


def cast_each(battle, names):
    """The essences of each of these that can be cast now."""
    found = {}
    for action in battle.rules.actions(battle.view(), "a"):
        if action.name in names and action.orders and not action.is_setting:
            events = events_of(twin := battle.copy(), action.orders[0])
            while not any(event.why() or event.kind == "spell" for event in events if event.kind != "initiative"):
                events += events_of(twin, f"{twin.decision.unit}: end")
            found[action.name] = essences(events)
    return found


def test_every_shipped_dark_order_spell_has_an_essence():
    found = {}
    for sheet in roster("dark-order"):
        battle = until(stage("dark-order", f"a {sheet} 0,0", "b zealot 1,0"), "a")
        powers = battle.view().get("a", Character).powers
        found |= cast_each(battle, [power.name for power in powers if power.form is Form.SPELL])
    assert len(found) > 12 and all(found.values())
    assert [found[name] for name in ("Cinder Burst", "Thunderclap", "Black Balm")] == [{"fire"}, {"storm"}, {"mending"}]


def test_every_shipped_3d_rpg_spell_has_an_essence():
    found = {}
    for sheet in ("mage", "priest"):
        battle = until(stage("3d-rpg", f"a {sheet} 0,0", "b troll 4,0"), "a")
        found |= cast_each(
            battle, [skill.name for skill in battle.view().get("a", Adventurer).skills if any(skill.drain)]
        )
    assert found == {
        "Flame Pebble": {"fire"},
        "Flame Stone": {"fire"},
        "Frost Fetter": {"frost"},
        "Stone Ward": {"earth"},
        "Mending Prayer": {"mending"},
        "Blessing": {"light"},
        "Leaden Curse": {"shadow"},
    }


def test_dragon_dice_spells_and_breaths_look_like_their_colours():
    found = {}
    for sheet in ("wizard", "lich", "evoker", "sunflare"):
        battle = play(until(stage("dragon-dice", f"a {sheet} 0,0", "b footman 8,3"), "a"), "a: magic")
        battle.view().put("a", Magic(9))
        found |= cast_each(battle, [action.name for action in battle.rules.actions(battle.view(), "a")])
    assert len(found) > 20 and all(found.values())
    assert [found[name] for name in ("Lightning Strike", "Finger of Death")] == [{"storm"}, {"shadow"}]
    assert Breathed("b", (), "red", (0, 0)).essence() == "fire"
