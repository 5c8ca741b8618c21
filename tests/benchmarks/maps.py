"""Times `highground check` on large maps, and on maps past the limits. Run it as `python tests/benchmarks/maps.py`.

A word on the command line picks the rows whose name holds it, or with `refused` all the refusals.
It needs Linux or macOS.
"""

import os
import subprocess
import sys
import tempfile
import time
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[2]))

from tests.tiled.large import FORMS, battlefield, bomb, crowd, endless, pile, square

RUNS = 2
BOTH = ("csv", "json")

CHECKED = [
    (f"{side} x {side} x 4, {ground}", form, battlefield, side, ground)
    for side in (64, 128, 256, 512)
    for ground in ("plain", "noisy", "walled")
    for form in (FORMS if (side, ground) == (256, "noisy") else ("csv",))
]
REFUSED = [
    *(("513 x 513", form, square, 513, 4) for form in FORMS),
    *(("5000 x 5000", form, square, 5000) for form in ("csv", "base64", "zlib", "json", "json-zlib")),
    ("2000 x 2000", "elements", square, 2000),
    *(("5000 x 5000 x 2, over 64 MB", form, square, 5000, 2) for form in BOTH),
    *(("256 MB inflated in 2 x 2", form, bomb, 256) for form in ("zlib", "json-zlib")),
    *(("infinite, 5000 x 5000 painted", form, endless, 5000) for form in (*BOTH, "zlib", "json-zlib")),
    ("infinite, 1900 x 1900 painted", "elements", endless, 1900),
    *(("infinite, 528 x 528 x 32 painted", form, endless, 528, 32) for form in BOTH),
    *(("infinite, 512 x 512 x 32, a stray tile", form, endless, 512, 32, (90_000, 0)) for form in BOTH),
    *(("40 levels of 512 x 512", form, square, 512, 40) for form in (*BOTH, "base64", "zlib")),
    ("40 levels of 300 x 300", "elements", square, 300, 40),
    *(("100 layers of 512 x 512", form, pile, 512, 100) for form in BOTH),
    *(("50,000 layers of 2 x 2", form, pile, 2, 50_000) for form in BOTH),
    *((f"{count:,} units", form, crowd, count) for count in (257, 20_000, 100_000) for form in BOTH),
]


def write(path, form, maker, *arguments):
    path.write_text(maker(form, *arguments))


def measure(path, *flags):
    """The exit status, processor seconds, wall seconds and peak megabytes of one whole command."""
    # An installed game has its bytecode, so keep some even where the environment says not to.
    env = os.environ | {"PYTHONDONTWRITEBYTECODE": "", "PYTHONPYCACHEPREFIX": str(path.parent / "bytecode")}
    command = [sys.executable, "-m", "game", "check", str(path), *flags]
    start = time.perf_counter()
    with subprocess.Popen(command, env=env, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as process:
        _, status, usage = os.wait4(process.pid, 0)
    peak = usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)
    return os.waitstatus_to_exitcode(status), usage.ru_utime + usage.ru_stime, time.perf_counter() - start, peak


def main(word=""):
    start_up = ("start-up: a 513 x 513 header alone", "zlib", square, 513, 0)
    rows = [(row, flags) for row in CHECKED for flags in ((), ("--json",)) if word in row[0]]
    rows += [(row, ()) for row in REFUSED if word in row[0] or word == "refused"]
    # A command's peak memory starts from its parent's, so the maps are made in another process.
    with tempfile.TemporaryDirectory() as folder, ProcessPoolExecutor(1, get_context("spawn")) as writer:
        path = Path(folder) / "map"
        print(f"{'map':48} {'form':10} {'file MB':>7} {'exit':>4} {'cpu s':>6} {'wall s':>6} {'peak MB':>7}")
        for (name, form, *recipe), flags in [(start_up, ()), *rows]:
            writer.submit(write, path, form, *recipe).result()
            status, cpu, wall, peak = min(measure(path, *flags) for _ in range(RUNS))
            size = path.stat().st_size / 2**20
            print(f"{' '.join((name, *flags)):48} {form:10} {size:7.1f} {status:4} {cpu:6.2f} {wall:6.2f} {peak:7.0f}")


if __name__ == "__main__":
    main(*sys.argv[1:])
