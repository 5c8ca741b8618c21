"""Times saving and opening, and then tries mutated saves of every ruleset for as long as it is told.

python -m tests.benchmarks.saves [SECONDS [SEED [RULESET]]]
"""

import signal
import sys
import tempfile
import time
import traceback
from collections import Counter
from itertools import count
from pathlib import Path
from random import Random

import pygame

from game.draw.camera import Camera
from game.draw.painter import Painter
from game.engine.dice import Dice
from game.files.saves import encode, open_save, write_save
from game.files.scenarios import load_scenario, shipped_scenarios
from game.rules import RULESETS
from tests.saves.battles import SITTING, mid_attack, next_order
from tests.saves.mutations import is_played, mutated

_SCENARIOS = {"pvp-rp": "manor", "3d-rpg": "warlock", "dragon-dice": "spell-duel", "dark-order": "undercroft"}
_PATIENCE = 4  # seconds of processor time, after which a battle is taken to hang


def saves_of(ruleset):
    """The small battle, and moments of a shipped one."""
    path = next(path for path in shipped_scenarios() if path.stem == _SCENARIOS[ruleset])
    battle, found = load_scenario(path).begin(Dice(5)), [encode(mid_attack(ruleset), SITTING)]
    while battle.decision and len(battle.history.orders) < 40:
        battle.submit(next_order(battle))
        found += [encode(battle)] * (len(battle.history.orders) % 10 == 0)
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder, "save.json")
        writing, reading = _best(lambda: write_save(battle, file)), _best(lambda: open_save(file))
        print(f"{path.stem}: {file.stat().st_size // 1000} kB, saved in {writing} ms, opened in {reading} ms")
    return [*found, found[0]]


def _best(work):
    def once():
        start = time.perf_counter()
        work()
        return time.perf_counter() - start

    return round(1000 * min(once() for _ in range(5)))


def paint(scene):
    surface = pygame.Surface((160, 100))
    camera = Camera(surface.get_rect(), top_down=False)
    camera.fit(scene.board)
    Painter().paint(surface, camera, scene)


def hang(*_):
    raise TimeoutError


def outcome(data, chance):
    signal.setitimer(signal.ITIMER_VIRTUAL, _PATIENCE)
    try:
        shows = chance.random() < 0.1
        return "played" if is_played(data, chance, 8, paint if shows else lambda scene: None) else "refused"
    except Exception as error:
        frame = traceback.extract_tb(error.__traceback__)[-2 if isinstance(error, TimeoutError) else -1]
        return f"{type(error).__name__} at {'/'.join(Path(frame.filename).parts[-3:])}:{frame.lineno}"
    finally:
        signal.setitimer(signal.ITIMER_VIRTUAL, 0)


def main(seconds="60", seed="0", *rulesets):
    signal.signal(signal.SIGVTALRM, hang)
    saves = [data for ruleset in rulesets or RULESETS for data in saves_of(ruleset)]
    tally, deadline = Counter(), time.monotonic() + float(seconds)
    for number in count():
        if time.monotonic() > deadline:
            break
        chance = Random(f"{seed} {number}")
        data, change = mutated(chance.choice(saves), chance)
        if (result := outcome(data, chance)) not in ("played", "refused"):
            print(f"{number}: {change}: {result}", flush=True)
        tally[result if result in ("played", "refused") else "failed"] += 1
    print(dict(tally))
    return bool(tally["failed"])


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
