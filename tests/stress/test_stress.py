"""A few seeds of each long run in tests/benchmarks: `endurance`, `fuzz`, `scale` and `limits`."""

import pytest

from game import ai
from game.engine.dice import Dice
from game.engine.problems import Problem
from game.files import saves
from game.files.sources import open_source
from game.play.record import state_json
from game.rules import RULESETS
from tests.cli.terminal import complaint, highground
from tests.stress.battles import battles
from tests.stress.excess import excesses
from tests.stress.fuzzing import TARGETS, run
from tests.stress.hosts import LARGE_SIDE, LARGE_UNITS, write_hosts

each_ruleset = pytest.mark.parametrize("rules", RULESETS.values(), ids=RULESETS)
_CASES = {"orders": 3, "campaign": 6, "dragon-dice-cards": 4}


@each_ruleset
def test_random_battles_end_with_no_error(rules, tmp_path):
    for _, name, game in battles(rules, range(3), tmp_path, rounds=[3]):
        assert game.failure is None, f"{name}: {game.failure.trace}"
        assert game.orders


@pytest.mark.parametrize("target", TARGETS)
def test_damaged_input_is_refused_clearly_or_plays(target, tmp_path_factory):
    accepted = [run(target, seed, tmp_path_factory.mktemp("case")) for seed in range(_CASES.get(target, 15))]
    assert target == "orders" or not all(accepted)


@each_ruleset
def test_ten_times_the_usual_battle_plays_and_is_saved(rules, tmp_path):
    battle = open_source(write_hosts(tmp_path, rules, LARGE_UNITS, LARGE_SIDE, fog=True), Dice(1)).battle
    for level in ("normal", "random", "random"):
        battle.submit(ai.decide(battle, level))
    saves.write_save(battle, tmp_path / "save.json")
    state = state_json(saves.read_save(tmp_path / "save.json"), None)
    assert (state, len(state["units"])) == (state_json(battle, None), LARGE_UNITS)


def test_every_command_refuses_what_is_past_a_limit(tmp_path):
    for _, arguments, answer in excesses(tmp_path):
        status, _, err = highground(*arguments)
        assert (status, answer in err, "; " in err) == (2, True, True), (arguments, err)


@pytest.mark.parametrize("line", ["x" + "=" * 900_000 + "x", ("[" + " " * 190 + "!\n") * 3000], ids=["rule", "spaces"])
def test_a_long_run_of_one_sign_is_not_gone_over_again_for_each(tmp_path, line):
    """If it were, this would take hours."""
    (path := tmp_path / "sheet").write_text(f'ruleset = "dark-order"\nclass = "Rogue"\n{line}')
    assert "; " in complaint("check", path)


def test_a_fault_that_quotes_a_very_long_word_keeps_its_start_and_its_mend():
    message = Problem(f"there is no tileset '{'x' * 5000}'; correct the path").message
    assert (message[:19], message[-18:], len(message)) == ("there is no tileset", "; correct the path", 585)
