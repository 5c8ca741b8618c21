"""A save goes on as its battle does, from any decision, and stands alone."""

import json
import re
import sys
from contextlib import contextmanager
from random import Random

import pytest

from game.engine.dice import Dice
from game.engine.orders import Move
from game.engine.problems import InputError
from game.files.saves import encode
from game.play.undo import Undo
from game.rules import RULESETS
from tests.saves.battles import SITTING, any_ruling, at_a_reaction, mid_attack, next_order, scenario
from tests.saves.mutations import is_played, mutated, opened, paint, sealed

every_ruleset = pytest.mark.parametrize("ruleset", RULESETS)


@every_ruleset
def test_a_battle_that_is_reopened_at_every_die_of_an_attack_and_after_goes_on_the_same(ruleset):
    battle = mid_attack(ruleset)
    twin, kinds = battle.copy(), []
    while battle.decision and kinds.count("order") < 2:
        twin, sitting = opened(encode(twin, SITTING))
        assert (twin.decision, sitting) == (battle.decision, SITTING)
        kinds.append(battle.decision.kind)
        order = next_order(battle)
        assert twin.submit(twin.read(str(order))) == battle.submit(order)
    assert encode(twin) == encode(battle) and kinds[0] == "dice"


@pytest.mark.parametrize("ruleset", ["pvp-rp", "3d-rpg", "dragon-dice"])
def test_each_answer_to_a_saved_reaction_goes_the_same(ruleset):
    battle = at_a_reaction(ruleset)
    for order in battle.options():
        twin, same = opened(encode(battle)).battle, battle.copy()
        assert twin.submit(order) == same.submit(order)
        assert encode(twin) == encode(same)


@every_ruleset
@pytest.mark.parametrize("side", ["red", "blue"])
def test_a_battle_conceded_in_the_middle_of_an_attack_opens(ruleset, side):
    battle = mid_attack(ruleset)
    battle.submit(battle.read(f"concede {side}"))
    assert encode(opened(encode(battle)).battle) == encode(battle)


@every_ruleset
def test_a_battle_opens_whatever_the_referee_did_in_the_middle_of_an_attack(ruleset):
    battle, chance = mid_attack(ruleset), Random(1)
    for _ in range(6):
        if battle.decision:
            battle.submit(any_ruling(battle, chance))
            assert encode(opened(data := encode(battle)).battle) == data


@every_ruleset
def test_a_mutated_save_gives_a_battle_or_a_clear_refusal(ruleset):
    """Each has a checksum to match. tests/benchmarks/saves.py goes on for longer."""
    data, chance = encode(mid_attack(ruleset), SITTING), Random(ruleset)
    assert {is_played(mutated(data, chance)[0], chance, orders=3) for _ in range(15)} == {True, False}


def test_a_save_with_a_byte_changed_is_the_same_battle_or_refused():
    data, chance, refusals = encode(mid_attack("dark-order")), Random(1), 0
    for _ in range(300):
        damaged = bytearray(data)
        damaged[chance.randrange(chance.choice([300, len(data)]))] ^= 1 << chance.randrange(8)
        try:
            assert encode(opened(bytes(damaged)).battle) == data
        except InputError as error:
            refusals += str(error).startswith("save.json: ")
    assert refusals > 200


_watchers = []
sys.addaudithook(lambda event, details: _watchers and _watchers[0](event, details))


@contextmanager
def reaching_out():
    """Gives every file, program and socket that is used within, but for Python's own modules."""
    used = []

    def note(event, details):
        if event == "open" and str(details[0]).endswith((".py", ".pyc")):
            return
        if event == "open" or event.startswith(("os.system", "os.exec", "subprocess", "socket", "pickle", "ctypes")):
            used.append((event, details[0]))

    _watchers.append(note)
    try:
        yield used
    finally:
        _watchers.clear()


@every_ruleset
def test_opening_and_playing_a_save_uses_no_file_not_even_a_shipped_one(ruleset):
    data = encode(mid_attack(ruleset))
    is_played(data, Random(1), orders=1)  # imports all that is imported late
    with reaching_out() as used:
        assert is_played(data, Random(2), orders=8)
    assert used == []


@every_ruleset
def test_a_look_in_a_save_is_never_taken_for_a_path(ruleset, tmp_path):
    (bait := tmp_path / "bait.svg").write_text("<svg/>")
    data = encode(mid_attack(ruleset)).decode()
    data, changes = re.subn(r'"look":"\w*"', lambda _: f'"look":{json.dumps(str(bait.with_suffix("")))}', data)
    with reaching_out() as used:
        assert changes and is_played(sealed(json.loads(data)), Random(1), orders=0, show=paint)
    assert not [name for _, name in used if "bait" in str(name)]


@pytest.mark.parametrize("ruleset", ["pvp-rp", "dragon-dice", "dark-order"])
def test_a_save_allows_the_undos_that_its_battle_did(ruleset):
    battle, verdicts = scenario(ruleset).begin(Dice(1)), set()
    while battle.decision and len(verdicts) < 2:
        moves = [order for order in battle.options() if isinstance(order, Move)]
        battle.submit(moves[0] if moves and None not in verdicts else next_order(battle))
        verdicts.add(verdict := Undo(battle).refusal(casual=False))
        assert Undo(opened(encode(battle)).battle).refusal(casual=False) == verdict
    assert None in verdicts
