"""Measures saves, and tries many more of them than the tests have time for.

python -m tests.benchmarks.saves times
python -m tests.benchmarks.saves own|mutated [SECONDS [SEED [RULESET ...]]]
"""

import os
import signal
import sys
import tempfile
import time
import traceback
from collections import Counter
from itertools import count, cycle
from pathlib import Path
from random import Random

from msgspec.structs import replace

from game import ai
from game.engine.conceding import Concede
from game.engine.dice import Dice
from game.engine.problems import InputError
from game.files.saves import encode, open_save, write_save
from game.files.scenarios import load_scenario
from game.files.shipped import shipped_scenarios
from game.play.match import Match, default_seats
from game.rules import RULESETS
from game.ui.scenes.battle import BattleScene
from tests.saves.battles import SITTING, any_order, any_ruling, mid_attack, next_order
from tests.saves.mutations import is_played, mutated, opened

_SCENARIOS = {"pvp-rp": "manor", "3d-rpg": "warlock", "dragon-dice": "spell-duel", "dark-order": "undercroft"}
_PATIENCE = 6  # seconds of processor time, after which a battle is taken to hang


def shipped(name):
    return load_scenario(next(path for path in shipped_scenarios() if path.stem == name))


def times(folder):
    """Of battles played by `normal` to their last order, or their 200th. Each is the best of five."""
    file = folder / "save.json"
    for name in _SCENARIOS.values():
        battle = shipped(name).begin(Dice(5))
        while battle.decision and len(battle.history.orders) < 200:
            last = battle.copy()
            battle.submit(next_order(battle))
        print(f"{name}, {len(last.history.orders)} orders: {_measured(last, file)}", flush=True)
    for name, text in (("nested", b'{"x":' * 10**6), ("of 64 MB", b"[" + b"0," * 2**25)):
        file.write_bytes((b'{"format":"highground-save","version":1,"x":' + text)[: 2**26])
        print(f"A save {name} is refused in {_best(lambda: _refuse(file))} ms")


def _measured(battle, file):
    writing, reading = _best(lambda: write_save(battle, file)), _best(lambda: open_save(file))
    return f"{file.stat().st_size // 1000} kB, saved in {writing} ms, opened in {reading} ms"


def _refuse(file):
    try:
        open_save(file)
    except InputError:
        return
    raise AssertionError("it opened")


def _best(work):
    def once():
        start = time.perf_counter()
        work()
        return time.perf_counter() - start

    return round(1000 * min(once() for _ in range(5)), 1)


def own(seed, rulesets):
    """Saves that the game writes, every one of which must open, and be saved again as the same bytes."""
    scenarios = [(path.stem, load_scenario(path)) for path in shipped_scenarios()]
    scenarios = [each for each in scenarios if each[1].rules.name in rulesets]
    Random(seed).shuffle(scenarios)
    for number, (name, scenario) in enumerate(cycle(scenarios)):
        for battle in _moments(scenario, Random(f"{seed} {number}")):
            if battle.history.orders:
                note = f"{number}: {name} after '{battle.history.orders[-1].line}'"
                yield note, _tried(_reopens, encode(battle))


def _moments(scenario, chance):
    """With any options, reactions and dice, and now and then a ruling or a concession."""
    rules, asks = scenario.rules, chance.random() < 0.7
    options = tuple(option for option in rules.options if chance.random() < 0.5)
    setup = replace(scenario.setup, options=options, turn_order=chance.choice([*rules.turn_orders] or [""]))
    units = tuple(replace(unit, asks_reactions=asks) for unit in scenario.units)
    battle, end = (
        scenario._replace(setup=setup, units=units).begin(Dice(chance.randrange(999))),
        time.process_time() + 4,
    )
    while battle.decision and time.process_time() < end:
        if chance.random() < 0.1:
            battle.set_dice(replace(battle.snapshot().dice, typed=chance.random() < 0.4))
        thinks = battle.decision.kind == "order" and chance.random() < 0.5
        battle.submit(ai.decide(battle, "normal") if thinks else any_order(battle, chance))
        yield battle
        if battle.decision and chance.random() < (0.15 if battle.decision.kind == "order" else 0.5):
            battle.submit(any_ruling(battle, chance))
            yield battle
        concession = Concede("", chance.choice(battle.view().sides).name)
        if chance.random() < 0.1 and not battle.refusal(concession):
            (twin := battle.copy()).submit(concession)
            yield twin


def _reopens(data):
    battle = opened(data).battle
    assert encode(battle) == data
    return f"opened at {battle.decision.kind if battle.decision else 'the end'}"


def mutants(seed, rulesets):
    """Saves with one value changed and a checksum to match, each of which must be refused or play on."""
    saves = [data for ruleset in rulesets for data in _saves_of(ruleset)]
    for number in count():
        chance = Random(f"{seed} {number}")
        data, change = mutated(chance.choice(saves), chance)
        yield f"{number}: {change}", _tried(_plays, data, chance)


def _saves_of(ruleset):
    """The small battle, and moments of a shipped one."""
    battle, found = shipped(_SCENARIOS[ruleset]).begin(Dice(5)), [encode(mid_attack(ruleset), SITTING)] * 4
    while battle.decision and len(battle.history.orders) < 30:
        battle.submit(next_order(battle))
        found += [encode(battle)] * (len(battle.history.orders) % 15 == 0)
    return found


def _plays(data, chance):
    if not is_played(data, chance, 8):
        return "refused"
    if chance.random() < 0.3:
        _show(*opened(data))
    return "played"


def _show(battle, sitting):
    from tests.ui.conftest import open_window

    player = open_window(lambda app: BattleScene(app, Match(battle, default_seats(battle), sitting=sitting)))
    player.app.step(0.1)


def _hang(*_):
    raise TimeoutError


def _tried(work, *arguments):
    signal.setitimer(signal.ITIMER_VIRTUAL, _PATIENCE)
    try:
        return work(*arguments)
    except Exception as error:
        frame = traceback.extract_tb(error.__traceback__)[-2 if isinstance(error, TimeoutError) else -1]
        return f"failed: {error!r:.150} at {'/'.join(Path(frame.filename).parts[-3:])}:{frame.lineno}"
    finally:
        signal.setitimer(signal.ITIMER_VIRTUAL, 0)


def main(what="times", seconds="60", seed="0", *rulesets):
    with tempfile.TemporaryDirectory() as folder:
        os.environ |= {"SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy", "HIGHGROUND_HOME": folder}
        if what == "times":
            return times(Path(folder))
        signal.signal(signal.SIGVTALRM, _hang)
        tally, deadline = Counter(), time.monotonic() + float(seconds)
        for note, result in {"own": own, "mutated": mutants}[what](seed, rulesets or RULESETS):
            if result.startswith("failed"):
                print(f"{note}: {result}", flush=True)
            tally[result.partition(":")[0]] += 1
            if time.monotonic() > deadline:
                break
    print(dict(tally))
    return bool(tally["failed"])


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
