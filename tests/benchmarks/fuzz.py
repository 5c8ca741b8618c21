"""Fuzzes the parsers for longer than the tests do, and shows the first of each kind of fault.

`python -m tests.benchmarks.fuzz [TARGET ...] [-n CASES] [--first SEED] [--keep FOLDER]`. A case that takes ten
seconds of the processor is a fault too, where the system can interrupt it.
"""

import argparse
import os
import shutil
import signal
import sys
import time
import traceback
from collections import Counter
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.stress.fuzzing import TARGETS, run

PATIENCE = 10  # a map of the largest size can take over 3 seconds


class TooSlow(BaseException):
    """No handler in the game takes it for one of its own."""


@contextmanager
def patience():
    def give_up(*_):
        raise TooSlow

    if not hasattr(signal, "setitimer"):
        yield
        return
    signal.signal(signal.SIGPROF, give_up)
    signal.setitimer(signal.ITIMER_PROF, PATIENCE)
    try:
        yield
    finally:
        signal.setitimer(signal.ITIMER_PROF, 0)


def fuzz(target, seeds, keep):
    start, accepted, faults = time.process_time(), 0, Counter()
    for seed in seeds:
        with TemporaryDirectory() as folder:
            try:
                with patience():
                    accepted += run(target, seed, Path(folder))
            except (Exception, TooSlow) as error:
                frames = traceback.extract_tb(error.__traceback__)
                own = [
                    f"{Path(f.filename).name}:{f.lineno} {f.name}" for f in frames if "game" in Path(f.filename).parts
                ]
                kind = (type(error), own[-1] if own else str(error).replace(folder, "")[:50])
                if not faults[kind]:
                    print(f"{target} {seed}: {type(error).__name__}: {str(error)[:200]!r}", *own[-4:], sep="\n    ")
                    if keep:
                        shutil.copytree(folder, keep / f"{target}-{seed}", dirs_exist_ok=True)
                faults[kind] += 1
    tally = f"{len(seeds):7} cases{accepted:7} accepted{faults.total():5} faults"
    print(f"{target:18}{tally}{time.process_time() - start:6.0f} s", flush=True)
    return faults.total()


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("targets", nargs="*", default=list(TARGETS), help=", ".join(TARGETS))
    parser.add_argument("-n", type=int, default=2000, help="for each target")
    parser.add_argument("--first", type=int, default=0)
    parser.add_argument("--keep", type=Path, help="where to leave the files of each fault that is shown")
    args = parser.parse_args()
    with TemporaryDirectory() as home:
        os.environ["HIGHGROUND_HOME"] = home
        sys.exit(sum(fuzz(target, range(args.first, args.first + args.n), args.keep) for target in args.targets) > 0)


if __name__ == "__main__":
    main()
