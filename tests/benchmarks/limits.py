"""How soon input past each limit is refused: `python -m tests.benchmarks.limits`.

Times are of the processor, for the whole command with Python's start, and of the slowest command that was tried.
"""

import os
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.stress.excess import excesses


def timed(*arguments):
    before = os.times()
    ran = subprocess.run([sys.executable, "-m", "game", *map(str, arguments)], capture_output=True, text=True)
    after = os.times()
    return after.children_user + after.children_system - before.children_user - before.children_system, ran


def main():
    slowest = {"nothing amiss": (timed("odds", "d6")[0], "odds")}
    with TemporaryDirectory() as folder:
        for name, arguments, answer in excesses(Path(folder)):
            seconds, ran = timed(*arguments)
            assert (ran.returncode, answer in ran.stderr) == (2, True), (arguments, ran.stderr)
            slowest[name] = max(slowest.get(name, (0, "")), (seconds, arguments[0]))
    for name, (seconds, command) in slowest.items():
        print(f"{name:20}{seconds:5.2f} s  {command}")


if __name__ == "__main__":
    main()
