"""What the shipped units are told beforehand, against what every face of every die then does."""

from collections import Counter
from fractions import Fraction
from itertools import product

import pytest

from game.engine.components import Out
from game.engine.orders import Roll
from game.files.shipped import UNITS
from game.rules.pvp import RULESET
from game.rules.pvp.body import injuries_of
from game.rules.pvp.events import AttackRolled, hits_text
from game.rules.pvp.model import Sheet
from game.rules.pvp.orders import Use
from tests.pvp.table import DODGER, GUARD, Table, reading, stacked, with_command, with_parts, with_passive

ROSTER = {path.stem: path.read_text(encoding="utf-8") for path in sorted((UNITS / "pvp-rp").glob("*.txt"))}
DUMMY = """Dummy
[VITALITY]
Neck: 17/3 (Flesh/Kevlar)
Torso: 45/9 (Flesh/Metal)
Back: 5 (Kevlar)
Left Arm: 9/4 (Flesh/Kevlar)
[MOVEMENT]
MP: 4
[STATUS]
FOV: 12
Blindspot: 0
Shield: 12/12
Critical:
  Neck or Torso: Instant Kill
[COMMAND LIST]
[NOTES]
"""
"""So frail that the number of hits decides between a scratch, a lost arm and death."""

DEFENCES = {
    "bare": {},
    "shield": {"Cost": "Shield DP", "Effect": "Shield absorbs the damage; any overflow goes to the Left Arm"},
    "dodge": {"Effect": "Dodges the attack", "Accuracy": "d2r=2"},
    "flinch": {"Effect": "Reduces the damage by 50%", "Accuracy": "d2r=2"},
}


def commands_of(text):
    return next(each for each in reading(text).profile.components if isinstance(each, Sheet)).commands


ATTACKS = [
    pytest.param(text, command, id=f"{name} {command.name}")
    for name, text in ROSTER.items()
    for command in commands_of(text)
    if command.is_hostile and not command.trigger
]


def ready(text, command, defence, options):
    """A table where the attack is legal, found by trying both facings, both natures and each way to prepare."""
    target = with_passive("Defend", sheet=DUMMY, Condition="When targeted", **defence) if defence else DUMMY
    preparations = [None, *(each.name for each in commands_of(text) if not (each.reach or each.trigger))]
    place = max(command.reach[0], 1) if command.reach else 2
    for first, facing, inner in product(preparations, ("west", "east"), ("Flesh", "Steel")):
        units = ("a red 0,0 east", f"b blue {place},0 {facing}")
        table = Table(*units, options=options, typed=True, a=text, b=target.replace("Flesh", inner))
        if first and not table.engine.refusal(Use("a", first)):
            table.play(f"a: use {first}")
        uses = [order for order in table.engine.options() if isinstance(order, Use) and order.command == command.name]
        if uses := [use for use in uses if use.target in ("b", None)]:
            return table.engine, uses
    raise AssertionError(f"{command.name} could not be used")


def what_happens(battle, order, news=(), chance=Fraction(1)):
    """The odds of each number of hits on b with how it leaves b, by answering every die in every way."""
    before, odds = battle.snapshot(), Counter()
    news = [*news, *battle.submit(order)]
    if battle.decision and battle.decision.kind == "dice":
        sides = battle.decision.sides
        for face in range(1, sides + 1):
            odds.update(what_happens(battle, Roll("", face), news, chance / sides))
    else:
        attack = next(entry.event for entry in news if isinstance(entry.event, AttackRolled))
        hits, view = 0 if "dodged" in attack.twists else attack.hits, battle.view()
        tone = "fatal" if view.has("b", Out) else "grave" if injuries_of(view, "b").lost else "some" if hits else "none"
        odds[hits_text(hits).removeprefix("a "), tone] = chance
    battle.restore(before)
    return odds


def promised(battle, order):
    return {(each.label, each.tone): each.probability for each in RULESET.preview(battle.view("red"), order).chances}


@pytest.mark.parametrize(("text", "command"), ATTACKS)
def test_a_shipped_attacks_odds_are_what_every_face_does_whatever_the_defence(text, command):
    for defence, options in [*product(DEFENCES.values(), [()]), (DEFENCES["shield"], ("random_location",))]:
        battle, uses = ready(text, command, defence, options)
        for order in uses[:1] if defence else uses:
            assert promised(battle, order) == what_happens(battle, order), (order, defence, options)


def test_a_dodge_and_a_shield_are_both_counted():
    both = with_passive("Dodge", sheet=GUARD, Condition="When targeted", Effect="Dodges the attack", Accuracy="d4r>3")
    table = Table(b=both, typed=True, options=("random_location",))
    order = table.engine.read("a: use Rifle on b")
    assert promised(table.engine, order) == what_happens(table.engine, order)


def test_a_knock_into_the_void_counts_as_a_kill():
    shover = with_command("Shove", Effect="Knocks back 1 tile", Accuracy="d4r>1")
    preview = Table(on="cccccc.", a=shover).preview("a: use Shove on b")
    assert (preview.headline, preview.lines) == (
        "75% to hit, 75% to kill",
        ("Knocks it back 1", "It falls into the void"),
    )


@pytest.mark.parametrize(
    ("on", "use", "worst"),
    [
        (stacked("XXXXc"), "Shove", "grave"),
        (stacked("####c"), "Shove", "some"),
        (stacked("ccc.", "3,0 sand 1"), "Grenade", "fatal"),
        (stacked("cccc", "3,0 sand 4"), "Grenade", "grave"),
    ],
)
def test_the_odds_count_the_fall_from_an_edge_or_a_broken_block(on, use, worst):
    shover = with_command("Shove", Effect="Knocks back 1 tile", Accuracy="d4r>1")
    lame = with_parts(Left_Leg="30/0 (Flesh/Kevlar)" if use == "Shove" else "30/40 (Flesh/Kevlar)")
    table = Table("a red 0,0 east", "b blue 3,0 west", on=on, typed=True, a=shover, b=lame)
    order = table.engine.read(f"a: use {use} on b")
    assert promised(table.engine, order) == what_happens(table.engine, order)
    assert ("1 hit", worst) in promised(table.engine, order)


def test_a_preview_warns_of_a_dodge_unless_its_standing_order_is_never():
    table = Table("b blue 5,0 west", "a red 0,0 east", b=DODGER).play("b: end")
    preview = table.preview("a: use Rifle on b")
    assert (preview.headline, preview.warnings) == ("50% to hit", ("Draws b's Dodge",))
    preview = table.play("a: end", "b: standing Dodge never", "b: end").preview("a: use Rifle on b")
    assert (preview.headline, preview.warnings) == ("100% to hit", ())


@pytest.mark.parametrize("name", ROSTER)
def test_every_order_of_a_shipped_unit_has_a_preview_and_every_action_is_legal_or_says_why_not(name):
    units = ("a red 1,1 east", "c red 1,0 east", "b blue 2,1 west", "d blue 5,1 west")
    table = Table(*units, on="cccc#c ccccww .hcecc", a=ROSTER[name], b=DUMMY, c=DUMMY, d=DUMMY)
    view, listed = table.engine.view("red"), [order for order in table.engine.options() if order.unit == "a"]
    assert all(RULESET.preview(view, order).headline for order in listed)
    for action in RULESET.actions(view, "a"):
        assert bool(action.orders) != bool(action.refusal)
        assert set(action.orders) <= set(listed)
