"""What sets the levels apart, and what the coach is told of each plan."""

import pytest

from game.ai.coach import advise
from game.engine.tactics.sandbox import Sandbox, finished
from game.rules.darkorder.model import Aim, Boon, Do, Effect
from game.rules.darkorder.tactics.arms import arms_of, arts_of, best_of
from tests.darkorder.table import Table, ability, cultist, grant, ranger, spell
from tests.darkorder_ai.stage import ARCHER, LONG, deeds, gap, turn

TWICE = ability(Effect(Do.STRIKE), Effect(Do.STRIKE), aim=Aim.ENEMY, name="Twice")
KEEN = ability(grant(Boon(damage=3)), is_swift=True, name="Keen")


@pytest.mark.parametrize(("level", "target"), [("easy", "b"), ("normal", "c"), ("hard", "c")])
def test_only_a_beginner_strikes_the_nearest_rather_than_the_dying(level, target):
    table = Table("a red 3,3", "b blue 2,3", "c blue 6,3", points={"c": (5, 0)})
    assert deeds(table, level) == [f"attack {target} with Sword"]


def test_a_beginner_overlooks_a_boon():
    assert deeds(Table(a=ranger(KEEN)), "easy") == ["attack b with Sword"]
    assert deeds(Table(a=ranger(KEEN)), "hard") == ["cast Keen", "attack b with Sword"]


def test_a_beginner_shoots_from_where_it_stands():
    tables = {level: Table("a red 8,2", "b blue 10,2", on=LONG, a=ARCHER) for level in ("easy", "normal")}
    for level, table in tables.items():
        turn(table, level)
    assert (gap(tables["easy"]), gap(tables["normal"])) == (2, 6)


def test_hard_stops_short_so_as_to_strike_first():
    table = Table("a red 0,2", "b blue 10,2", on=LONG, b=ranger())
    turn(table, "hard")
    assert gap(table) > 6


def test_hard_strikes_first_at_the_foe_whose_abilities_make_it_deadly():
    for deadly in "bc":
        table = Table("a red 3,3", "b blue 2,3", "c blue 4,3", **{deadly: cultist(TWICE)})
        assert deeds(table, "hard") == [f"attack {deadly} with Sword"]


def test_two_strikes_count_twice_and_only_while_they_can_be_paid_for():
    box = Sandbox(Table(a=ranger(TWICE)).view)
    assert best_of(arts_of(box, "a", "b")) == pytest.approx(2 * best_of(arms_of(box, "a", "b")))
    assert arts_of(Sandbox(Table(a=ranger(TWICE), points={"a": (25, 3)}).view), "a", "b") == []


def test_the_coach_gives_the_exact_odds_of_a_blow():
    # Of twenty faces, five are blocked for 7, six hit for 12 and one is critical.
    gist = finished(advise(Table(points={"b": (12, 0)})._battle))[0].gist
    assert (gist.harms, gist.kills) == ({"b": pytest.approx((5 * 7 / 12 + 7) / 20)}, {"b": pytest.approx(7 / 20)})


def test_a_plan_that_begins_with_a_swift_teleport_has_the_blow_that_it_is_for():
    hop = spell(Effect(Do.TELEPORT, 3), aim=Aim.SQUARE, check=None, is_swift=True, name="Hop")
    table = Table("a red 0,2", "b blue 10,2", on=LONG, a=ranger(hop), points={"b": (5, 0)})
    best = finished(advise(table._battle))[0]
    assert (best.orders[0].power, str(best.orders[-1])) == ("Hop", "a: attack b with Sword")
    assert "of b's life" in best.reason


def test_the_coach_tells_of_a_cure_and_of_a_boon():
    balm = spell(Effect(Do.HEAL, 5), aim=Aim.FRIEND, check=None, name="Balm")
    table = Table("a red 0,0", "c red 1,0", "b blue 29,4", on=LONG, a=ranger(balm), points={"c": (4, 0)})
    assert "adds about 250% to c's life" in finished(advise(table._battle))[0].reason
    assert "strengthens itself" in finished(advise(Table(a=ranger(KEEN))._battle))[0].reason
