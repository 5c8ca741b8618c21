"""A command for enemies or for allies leaves the other side alone."""

import pytest

from game import api
from game.engine.tactics.plans import Style
from game.rules.pvp.aiming import Aim
from game.rules.pvp.impact import impact_of
from game.rules.pvp.model import Sheet
from game.rules.pvp.tactics.briefing import Briefing
from game.rules.pvp.tactics.dangers import Dangers
from tests.pvp.table import BUTCHER, SOLDIER, Table, timeline_dice, with_command

UNITS = ("a red 1,1 east", "b blue 3,1 west", "friend red 4,0 west", "foe blue 4,2 west")


def changed(table, before):
    return {unit for unit, parts in before.items() if table[unit]["parts"] != parts}


@pytest.mark.parametrize(
    ("reach", "effect", "aim", "hurt"),
    [
        ("all", "10DP to all enemies", "", {"b", "foe"}),
        ("all", "10DP to everyone", "", {"b", "foe", "friend"}),
        ("1-3", "10DP to all enemies within 2 tiles", " on b", {"b", "foe"}),
        ("1-3", "10DP to everyone within 2 tiles", " on b", {"a", "b", "foe", "friend"}),
        ("1-4", "10DP to all enemies within 2 tiles", " on friend", {"b", "foe"}),
        ("1-3", "10DP; splash damage to enemies behind the target in a V", " on b", {"b", "foe"}),
        ("1-3", "10DP; splash damage behind the target in a V", " on b", {"b", "foe", "friend"}),
    ],
)
def test_an_attack_hurts_the_side_that_it_names_as_its_preview_says(reach, effect, aim, hurt):
    table = Table(*UNITS, a=with_command("Hit", Range=reach, Effect=effect))
    before = {unit: table[unit]["parts"] for unit in ("a", "b", "friend", "foe")}
    warned = {warning.removeprefix("Hits your own ") for warning in table.preview(f"a: use Hit{aim}").warnings}
    assert changed(table.play(f"a: use Hit{aim}"), before) == hurt
    assert warned == hurt & {"a", "friend"}


def test_an_area_of_help_for_allies_takes_in_the_user_and_no_enemy():
    sheet = with_command("Aid", Range="Self", Effect="heals 10DP to all parts of all allies within 5 tiles")
    sheet = with_command("Hit", sheet=sheet, Effect="10DP within 2 tiles, ignoring armour")
    table = Table(*UNITS, a=sheet).play("a: use Hit on b", "a: use Aid")
    assert [table.part(unit, "Torso")[0] for unit in ("a", "friend", "b", "foe")] == [100, 100, 90, 90]


def test_a_blast_in_flight_spares_the_friends_of_a_user_who_has_fallen():
    sheet = with_command("Hit", Effect="10DP to all enemies within 2 tiles")
    table = Table(*UNITS, a=sheet, b=BUTCHER).play("a: end", "friend: end", "b: use Sever on a at Head")
    view = table.engine.view()
    attack = view.get("a", Sheet).command("Hit").attack
    assert "a" not in view.standing()
    assert impact_of(view, "a", attack, Aim(view.spot("b")), 1, view.occupants()).units() == ["b", "foe"]


def test_a_blast_keeps_its_users_side_when_an_enemy_with_the_same_sheet_stands_over_it():
    sheet = with_command("Hit", sheet=BUTCHER, Effect="10DP to all enemies within 2 tiles")
    table = Table(*UNITS, a=sheet, b=sheet).play("a: end", "friend: end", "b: use Sever on a at Head", "b: move 1,1")
    view = table.engine.view()
    attack = view.get("a", Sheet).command("Hit").attack
    assert impact_of(view, "a", attack, Aim(view.spot("foe")), 1, view.occupants()).units() == ["foe"]


def dangers(table, unit):
    found = Dangers(Briefing(table.engine.view(), unit, Style()))
    list(found.survey())
    return found


@pytest.mark.parametrize("mark", ["b", "friend", "4,1"])
@pytest.mark.parametrize("does", ["10DP to", "inflicts Shock on"])
@pytest.mark.parametrize(("whom", "afraid"), [("all enemies", {"foe"}), ("everyone", {"foe", "friend"})])
def test_the_ai_fears_a_command_in_flight_only_if_it_is_for_its_side(mark, does, whom, afraid):
    sheet = with_command("Hit", Effect=f"{does} {whom} within 2 tiles", Time=3)
    table = Table(*UNITS, turn_order="timeline", dice=timeline_dice(2, 4, 6, 7), a=sheet).play(f"a: use Hit on {mark}")
    spot = table.engine.view().spot
    assert {unit for unit in ("foe", "friend") if dangers(table, unit).certain(spot(unit))} == afraid


@pytest.mark.parametrize(("whom", "feared"), [("all enemies", True), ("all allies", False)])
def test_the_ai_fears_a_foes_next_move_only_for_what_can_reach_its_side(whom, feared):
    def likely(sheet):
        table = Table(a=sheet)
        found, spot = dangers(table, "b"), table.engine.view().spot("b")
        list(found.measure(spot))
        return found.likely(spot, {})

    assert (likely(with_command("Hit", Effect=f"500DP to {whom} within 2 tiles")) > likely(SOLDIER)) is feared


@pytest.mark.parametrize(
    ("reach", "effect", "refused", "logged"),
    [
        ("all", "10DP to all enemies", "all enemies", "all enemies in sight"),
        ("all enemies", "inflicts Shock", "all enemies", "all enemies in sight"),
        ("all", "10DP to everyone", "everyone", "everyone in sight"),
        ("Self", "inflicts Shock on all enemies within 2 tiles", "all enemies around a", "all enemies around it"),
        ("Self", "inflicts Shock on everyone within 2 tiles", "everyone around a", "everyone around it"),
    ],
)
def test_the_refusal_and_the_log_name_the_side(reach, effect, refused, logged):
    table = Table(*UNITS, a=with_command("Hit", Range=reach, Effect=effect))
    with pytest.raises(api.OrderError, match=f"acts on {refused};"):
        table.play("a: use Hit on b")
    assert table.play("a: use Hit").logged("attack") == [f"a fires Hit at {logged}: 1 hit."]
