"""Overwatch. b looks west from 8,0 with an FOV of 5, and a walks towards it at 0.8 MP a tile."""

import pytest

from tests.pvp.table import Table, altered, with_note, with_passive

WATCH = ("a red 1,0 east", "b blue 8,0 west")


def watcher(**fields):
    return with_passive(
        "Watch",
        "Tertiary",
        **{"Range": "1-9", "Condition": "An enemy enters FOV", "Effect": "10DP to the Torso"} | fields,
    )


def test_overwatch_fires_once_on_the_step_into_the_fan_and_the_walk_goes_on():
    table = Table(*WATCH, b=watcher())
    assert table.preview("a: move 6,0").warnings == ("Draws b's Watch",)
    table.play("a: move 6,0")
    assert (table["a"]["at"], table["a"]["mp"], table.armor("a", "Torso")) == ([6, 0, 0], 0, [115])


@pytest.mark.parametrize(("reach", "x"), [("1-9", 3), ("1-3", 5)])
def test_overwatch_kills_on_the_first_tile_both_seen_and_in_range(reach, x):
    table = Table(*WATCH, b=watcher(Range=reach, Effect="500DP to the Torso")).play("a: move 6,0")
    assert (table["a"]["at"], table["a"]["out"], table.state()["outcome"]["winner"]) == ([x, 0, 0], True, "blue")


def test_overwatch_ignores_the_blindspot_and_a_walk_that_stays_inside_the_fan():
    assert Table("a red 3,0 east", "b blue 8,0 east", b=watcher()).play("a: move 7,0").attackers() == ""
    assert Table("a red 4,0 east", "b blue 8,0 west", b=watcher()).play("a: move 7,0").attackers() == ""


@pytest.mark.parametrize(("ailment", "x", "mp"), [("-1 MP", 4, 0.6), ("Cannot move", 3, 2.4)])
def test_overwatch_that_slows_the_mover_cuts_its_walk_short(ailment, x, mp):
    table = Table(*WATCH, b=with_note(f"Mired: {ailment} for 1 turn.", watcher(Effect="Inflicts Mired")))
    table.play("a: move 6,0")
    assert (table["a"]["at"], table["a"]["mp"]) == ([x, 0, 0], mp)


@pytest.mark.parametrize("goal", ["3,0", "6,0"])
def test_overwatch_that_knocks_the_mover_back_ends_its_walk_but_not_its_move(goal):
    table = Table(*WATCH, b=watcher(Effect="Knocks back 2 tiles")).play(f"a: move {goal}")
    assert table.logged("move") == ["a is thrown off its course and stops at 1,0,0 for 1.6 MP; 2.4 left."]
    assert table.play("a: move 1,1")["a"]["mp"] == 1.6


def test_overwatch_waits_until_the_mover_is_off_a_friends_tile():
    table = Table(*WATCH, "c red 3,0 east", on="c" * 9, b=watcher(Effect="500DP to the Torso")).play("a: move 6,0")
    assert (table["a"]["at"], table["c"]["out"]) == ([4, 0, 0], False)


def test_a_walk_halts_for_a_prompt_and_goes_on_from_a_save():
    table = Table(*WATCH, b=watcher(), asks="b").play("a: move 6,0")
    assert table["a"]["at"] == [3, 0, 0]
    assert (table.reload().play("b: react use")["a"]["at"], table.attackers()) == ([6, 0, 0], "b")


def test_a_watcher_that_must_stand_still_loses_its_watch_by_walking():
    sheet = altered({"enters FOV": "enters FOV; has not moved this turn"}, watcher())
    table = Table("b blue 9,0 west", "a red 1,0 east", b=sheet).play("b: move 8,0", "b: end", "a: move 3,0")
    assert table.play("a: move 1,0", "a: end", "b: end", "a: move 3,0").attackers() == "b"


def shots_drawn(table, order):
    """Where the preview says that it will be shot, and where it then is."""
    perils = [(peril.unit, peril.spot) for peril in table.preview(order).perils]
    events = [entry.event for entry in table.play(order).engine.log]
    return perils, [(event.unit, event.at) for event in events if event.kind == "attack"]


@pytest.mark.parametrize(("limit", "shots"), [({}, 2), ({"Uses": "1 per battle"}, 1)])
def test_a_move_lists_each_shot_that_it_draws_where_it_draws_it(limit, shots):
    table = Table("a red 2,0 east", WATCH[1], b=watcher(**limit))
    perils, real = shots_drawn(table, "a: move 4,0 via 3,0 2,0")
    assert perils == real == [("b", (3, 0, 0))] * shots


def test_a_peril_has_the_odds_to_hit_and_there_is_none_from_a_watcher_that_is_told_never():
    table = Table(*WATCH, b=watcher(Accuracy="d4r>1"))
    assert [peril.odds for peril in table.preview("a: move 6,0").perils] == ["75%"]
    table.play("a: end", "b: standing Watch never", "b: end")
    assert shots_drawn(table, "a: move 6,0") == ([], [])
