"""What every ruleset tells a player before an order and after it, in the battles that the contract is checked on."""

from random import Random

from game.engine.components import Position
from game.engine.tactics.sandbox import finished as done
from tests.contract.cases import CASES, SEED, decisions, each, finished, fullest_cases

every_scenario = each([case for case in CASES if ("+" not in case or case in fullest_cases()) and "toy" not in case])


def turns(case, most):
    for battle in decisions(case, most):
        if battle.decision.kind == "order":
            view = battle.view(battle.decision.side)
            yield battle.rules, view, battle.decision.actors(view)[0]


@every_scenario
def test_a_tile_is_in_an_enemys_menace_just_if_that_enemy_is_a_threat_there(case):
    for rules, view, unit in turns(case, most=2):
        tiles = list(rules.reach(view, unit)) if view.get(unit, Position).size == (1, 1) else []
        tiles = Random(SEED).sample(tiles, min(12, len(tiles)))
        shown = {spot: done(rules.outlook(view, unit, spot)) for spot in tiles}
        afresh = view.supposing({})
        menaces = {foe: done(rules.menace(afresh, foe)) for foe in view.enemies(unit)}
        for spot, outlook in shown.items():
            # A spell of any range may be the best that an enemy has, whether or not it could walk up and strike.
            threats = {blow.unit for blow in outlook.threats}
            loose = {blow.unit for blow in outlook.threats if blow.is_boundless or blow.is_stray}
            assert threats - loose == {foe for foe in menaces if spot in menaces[foe].harms} - loose
            for blow in (*outlook.threats, *outlook.hindrances):
                menace = menaces[blow.unit]
                assert menace.boundless if blow.is_boundless else spot in menace.harms or spot in menace.fringe


@every_scenario
def test_a_button_with_no_orders_says_why(case):
    for rules, view, unit in turns(case, most=11):
        assert [each.name for each in rules.actions(view, unit) if not (each.orders or each.refusal)] == []


@every_scenario
def test_every_line_of_the_log_cites_a_heading_and_each_roll_gives_its_dice(case):
    battle = finished(case)
    for event in (entry.event for entry in battle.log):
        assert battle.rules.cite(event).heading, event
        if event.faces() or " rolls " in event.text() or event.kind in ("attack", "death-check"):
            assert event.why() or getattr(event, "check", "") is None, event
