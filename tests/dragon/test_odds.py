"""The odds that previews show are those of the dice."""

import re
from collections import Counter
from fractions import Fraction

import pytest

from game.engine.battle import Battle
from game.engine.components import Out
from game.engine.orders import Roll
from game.rules.dragon.components import Vitals
from game.rules.dragon.model import Result
from game.rules.dragon.odds import forecast
from tests.dragon.table import Table, duel, dummy, sheet

RAREST = Fraction(1, 1500)


def enumerated(t, line):
    """Play an order through every fall of its dice: the chance of each loss to `b`, and of the falls left out."""
    view, hp = t.view, t["b"]["hp"]
    battle, losses, unseen = Battle(view.rules, view.setup, view.base, t._battle.snapshot()), Counter(), Fraction(0)
    battle.submit(battle.read(line))
    falls = [(battle.snapshot(), Fraction(1))]
    while falls:
        snapshot, chance = falls.pop()
        battle.restore(snapshot)
        decision, state = battle.decision, battle.view()
        if state.has("b", Out) or decision.kind != "dice" or re.search("(count|initiative|attack)(,|$)", decision.why):
            losses[hp - state.get("b", Vitals).hp] += chance
        elif chance < RAREST:
            unseen += chance
        else:
            for face, times in alike(decision).items():
                battle.restore(snapshot)
                battle.submit(Roll("", face))
                falls.append((battle.snapshot(), chance * times / decision.sides))
    return losses, unseen


def alike(decision):
    """How many faces are the same as each, to save playing them all."""
    return Counter(decision.faces.index(face) + 1 for face in decision.faces)


def agrees(t, verb="attack"):
    told = forecast(t.view, "a", "b", Result.MISSILE if verb == "shoot" else Result.MELEE).losses
    found, unseen = enumerated(t, f"a: {verb} b")
    assert sum(told.values()) == 1 and unseen < Fraction(1, 40)
    assert all(0 <= told.get(loss, 0) - found[loss] <= unseen for loss in {*told, *found})


def strip(t, line):
    return {cell.label: float(cell.probability) for cell in t.preview(line).chances}


def test_a_footman_against_a_die_with_no_saves_worked_by_hand():
    # It scores 0, 1 and 2 in 12/36, 14/36 and 50/216, and the target's IDs save n or more in 1/6^n.
    losses = forecast(duel("Footman", "Fighter").view, "a", "b", Result.MELEE).losses
    saved = Fraction(1, 3) + Fraction(7, 18) / 6 + Fraction(25, 108) / 36 * sum(Fraction(1, 36**n) for n in range(20))
    assert float(losses[0]) == pytest.approx(float(saved))


def test_lightning_on_a_footman_worked_by_hand():
    t = duel(dummy("Coral Elves"), sheet("Footman", level=5)).play("a: magic", "a magic 5")
    cells = strip(t, "a: cast Lightning Strike on b")
    assert (cells["5"], cells["4"]) == pytest.approx((1 / 2, 1 / 3 + 1 / 12))


def test_a_magic_roll_worked_by_hand():
    cells = strip(duel("Wizard"), "a: magic")
    assert (cells["0"], cells["3"], cells["4"]) == pytest.approx((1 / 3, 1 / 6 + 1 / 18, 1 / 3))


def test_a_kill_by_test_worked_by_hand():
    # Seize shows on 2 faces of 10, after any number of IDs, and a Warlord saves on 2 of 6.
    cells = strip(duel(sheet("Roc", missile_weapon=True), "Warlord", far=3), "a: shoot b")
    assert cells["kill"] == pytest.approx(2 / 9 * 4 / 6)
    # Scare shows on 1 of 6, after any number of IDs, and kills on an ID.
    assert strip(duel("Death Knight", "Warlord"), "a: attack b")["kill"] == pytest.approx(1 / 5 / 6)


@pytest.mark.parametrize(
    ("a", "b"),
    [
        (sheet("Tiger-folk"), sheet("Sergeant")),
        (sheet("Footman", "Vorpal Sword"), sheet("Sergeant")),
        (sheet("Warlord"), sheet("Footman", "Mithril Shield", level=5)),
        (sheet("Warlord"), sheet("Dragonchamp")),
        (sheet("Dragonchamp"), sheet("Dragonhero")),
        (sheet("Death Naga"), sheet("Sergeant")),
        (sheet("Harpies"), sheet("Sergeant")),
    ],
    ids=lambda own: "+".join([own.name, *(item.name for item in own.items)]),
)
def test_the_odds_of_a_blow_are_those_of_every_fall_of_the_dice(a, b):
    agrees(Table(a=a, b=b).begin(a="id, blank"))


def test_the_odds_of_a_shot_with_swoop():
    agrees(
        Table("a red 0,0", "b blue 3,0 Sergeant", a=sheet("Storm Kite", missile_weapon=True)).begin(a="fly"), "shoot"
    )


def test_the_odds_under_confuse():
    t = Table("a red 0,0 Footman", "b blue 1,0 Sergeant", "c red 2,0 Umber Hulk").begin(c="maneuver", a="id, blank")
    agrees(t.play("c: attack b", "c confuse", "c: end"))


def test_the_odds_under_flash_fire_and_ash_storm():
    t = Table("a red 0,0 Sergeant", "b blue 1,0 Sergeant", "c red 5,5", c=dummy("Firewalkers"))
    t.begin(c="maneuver 2", a="blank").play(
        "c: magic", "c magic 5", "c: cast Flash Fire", "c: cast Ash Storm", "c: end"
    )
    agrees(t.ties())


def test_the_odds_against_a_dragons_pool_and_belly():
    agrees(Table("a red 0,0 Warlord", "b blue 1,0 Wyrm").play("b belly").begin(a="id, blank"))
