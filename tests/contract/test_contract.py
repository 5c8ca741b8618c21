"""What every ruleset promises. A new ruleset is checked as soon as it ships a scenario."""

import os
import random
import subprocess
import sys
from pathlib import Path

import pytest
from msgspec.structs import replace

from game import ai
from game.engine.components import Hidden, Identity, Outcome
from game.engine.dice import Dice
from game.engine.orders import End, Move, React, Roll
from game.engine.places import Place
from game.engine.refusals import OrderError
from game.engine.replay import Replay
from game.files.saves import encode
from game.play.record import state_json
from game.rules import RULESETS
from tests.contract.cases import (
    CASES,
    SEED,
    begin,
    decisions,
    digest,
    each,
    finished,
    fullest_cases,
    moments,
    orders,
    smallest_cases,
)
from tests.engine.toy import reloaded

every_case, every_fullest_case = each(CASES), each(fullest_cases())


def sample(items, most):
    return random.Random(SEED).sample(items, min(most, len(items)))


def test_every_ruleset_ships_a_scenario():
    assert set(RULESETS) <= {scenario.rules.name for scenario in CASES.values()}


@every_case
def test_a_battle_ends_and_then_takes_no_orders(case):
    battle = finished(case)
    assert isinstance(battle.view().outcome, Outcome)
    assert (battle.decision, battle.options(), battle.log[-1].event.kind) == (None, [], "outcome")
    assert battle.refusal(orders(case)[-1]).reason == "battle-over"


@pytest.mark.parametrize("case", smallest_cases())
def test_a_battle_with_no_round_limit_is_won(case):
    battle = CASES[case]._replace(setup=replace(CASES[case].setup, round_limit=None)).begin(Dice(SEED))
    first = battle.view().sides[0].name
    for _ in range(3000):
        if battle.decision:
            battle.submit(ai.decide(battle, "normal" if battle.decision.side == first else "random"))
    assert battle.view().outcome.winner


@every_fullest_case
def test_the_fullest_battles_come_to_blows_and_hide_someone(case):
    """Otherwise the other tests would pass on battles in which nothing happens."""
    battle = finished(case)
    assert {"attack", "damage"} <= {entry.event.kind for entry in battle.log}
    assert "fog" not in battle.rules.options or any(len(entry.seen_by) == 1 for entry in battle.log)


@every_case
def test_every_listed_order_is_legal_and_its_line_reads_back_the_same(case):
    for battle in decisions(case, most=6):
        options = battle.options()
        assert len(set(options)) == len(options) > 0
        moves = [order for order in options if isinstance(order, Move)]  # each takes a search, and there may be 500
        for order in [*(order for order in options if not isinstance(order, Move)), *sample(moves, 25)]:
            assert battle.refusal(order) is None
            assert battle.read(str(order)) == order


@every_case
def test_listed_orders_can_be_carried_out_and_a_restore_undoes_them(case):
    for battle in decisions(case, most=5):
        before, options = battle.snapshot(), battle.options()
        for order in [*sample(options, 4), *{order.verb(): order for order in options}.values()]:
            battle.submit(order)
            assert battle.snapshot().orders_given == before.orders_given + 1
            battle.restore(before)
        assert battle.snapshot() == before


@every_case
def test_a_refused_order_changes_nothing(case):
    for battle in decisions(case, most=8):
        before, told = battle.snapshot(), len(battle.log)
        unit = battle.options()[0].unit
        wrong = [Move(unit, Place(-999, 0)), React(unit, "no such option"), Roll("", 0), End("nobody")]
        elsewhen = [order for order in sample(orders(case), 10) if battle.refusal(order)]
        for order in wrong + elsewhen:
            with pytest.raises(OrderError) as refused:
                battle.submit(order)
            assert refused.value.reason and str(refused.value)
        assert (battle.snapshot(), len(battle.log)) == (before, told)


@every_case
def test_a_twin_reloaded_at_each_decision_plays_the_same_battle(case):
    twin = begin(case)
    told = list(twin.log)
    for order in orders(case):
        twin.log.clear()  # kept here instead, or each save would be slower than the last
        twin = reloaded(twin)
        twin.submit(order)
        told += twin.log
        twin.history.orders.clear()
    twin.log, twin.history = told, finished(case).history
    assert encode(reloaded(twin)) == encode(finished(case))


@every_fullest_case
def test_a_replay_of_a_save_passes_through_every_moment_of_the_battle(case):
    def essence(snapshot):
        return [(unit, set(own)) for unit, own in snapshot.entities], snapshot.stack, snapshot.dice

    replayed = [(essence(battle.snapshot()), battle.log[:]) for battle in Replay(reloaded(finished(case))).moments()]
    played = [*decisions(case), finished(case)]
    assert replayed == [(essence(battle.snapshot()), battle.log) for battle in played]


@each(smallest_cases())
def test_with_nothing_hidden_an_order_is_final_just_if_it_rolls(case):
    history, last = finished(case).history.orders, finished(case).snapshot().dice
    for given, dice in zip(history, [*(given.dice for given in history[1:]), last], strict=True):
        assert given.is_final == (dice != given.dice), given


@every_fullest_case
def test_typed_dice_give_the_same_battle_as_seeded_ones(case):
    """The player's dice and the secret ones, which nobody is asked for, are drawn from one run."""
    seeded, scenario = finished(case), CASES[case]
    typed = scenario._replace(setup=seeded.view().setup).begin(Dice(SEED, typed=True))
    for order in (*orders(case), None):
        while typed.decision and typed.decision.kind == "dice":
            value, dice = replace(typed.snapshot().dice, typed=False).roll(typed.decision.sides, "")
            typed.set_dice(replace(dice, typed=True))
            typed.submit(Roll("", value))
        if order:
            typed.submit(order)
    assert typed.log == seeded.log


@every_fullest_case
def test_a_seed_repeats_under_another_hash_seed(case):
    command, root = [sys.executable, "-m", "tests.contract.cases", case], Path(__file__).parents[2]
    other = "2" if os.environ.get("PYTHONHASHSEED") == "1" else "1"
    run = subprocess.run(command, cwd=root, env=os.environ | {"PYTHONHASHSEED": other}, capture_output=True, check=True)
    assert run.stdout.decode().strip() == digest(case)


@every_case
def test_whatever_is_legal_can_be_shown(case):
    for battle in decisions(case, most=6):
        rules, decision, options = battle.rules, battle.decision, battle.options()
        view = battle.view(decision.side)
        assert {turn.unit for turn in rules.coming(view)} <= set(view.known_units())
        assert all(0 <= rules.card(view, unit).health <= 1 for unit in view.known_units())
        if decision.kind != "order":
            assert decision.prompt()
            continue
        for order in [*sample(options, 8), *{order.verb(): order for order in options}.values()]:
            preview = rules.preview(view, order)
            assert preview.headline
            assert not preview.chances or sum(chance.probability for chance in preview.chances) == 1
        for unit in decision.actors(view):
            assert rules.phases(view, unit).names
            assert {Move(unit, Place(*spot)) for spot in rules.reach(view, unit)} <= set(options)
            for action in rules.actions(view, unit):
                assert bool(action.orders) != bool(action.refusal)
                assert not any(map(battle.refusal, sample(action.orders, 5)))


@every_case
def test_a_suggestion_is_legal_repeats_and_changes_nothing(case):
    for battle in decisions(case, most=3):
        before = encode(battle)
        for level in ai.LEVELS:
            order = ai.decide(battle, level)
            assert battle.refusal(order) is None
            assert ai.decide(battle, level) == order
        assert encode(battle) == before


@every_fullest_case
def test_a_view_and_a_fork_hold_nothing_of_hidden_units(case):
    for battle in decisions(case, most=30):
        side, everything = battle.decision.side, battle.view()
        view, fork = battle.view(side), battle.fork(side, 99)
        hidden = {unit for unit in everything.known_units() if not everything.sees(side, unit)}
        assert hidden == {unit for unit, _ in view.each(Hidden)}
        for unit in hidden:
            owner = everything.get(unit, Identity).owner
            placeholder = {Identity("", owner, owner), Hidden(view.get(unit, Hidden).last_seen)}
            assert {*view.components(unit), *fork.view().components(unit)} == placeholder
        assert hidden.isdisjoint(unit for step in fork.snapshot().stack for unit in step.units())
        assert hidden.isdisjoint(state_json(battle, side)["units"])
        assert (fork.log, fork.snapshot().dice, fork.decision) == ([], Dice(99), battle.decision)


@every_fullest_case
def test_a_last_seen_marker_stays_put_while_its_side_sees_nothing_happen(case):
    for battle, moment in moments(case, most=30):
        sides = [side.name for side in battle.view().sides]
        before = {side: dict(battle.view(side).each(Hidden)) for side in sides}
        told = {side for entry in battle.submit(moment.order) if entry.event.unit for side in entry.seen_by}
        for side in set(sides) - told:
            assert all(before[side].get(unit, hidden) == hidden for unit, hidden in battle.view(side).each(Hidden))


@every_fullest_case
def test_a_fork_plays_to_its_end_without_the_hidden_units(case):
    for battle in decisions(case, most=2):
        setup, before = battle.view().setup, battle.snapshot()
        fork = battle.fork(battle.decision.side, 99)
        while fork.decision:
            fork.submit(next((order for order in fork.options() if isinstance(order, End)), fork.options()[0]))
        assert fork.view().clock.round <= setup.round_limit
        assert battle.snapshot() == before
