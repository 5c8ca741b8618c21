"""Set up `.venv`, then play (`python3 run.py`) or test (`python3 run.py test`). Other words go to `highground`."""

import os
import signal
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
SYNCED = VENV / "synced.lock"  # the lock as last installed, so that later starts need no network


def works(*command: object, quiet: bool = False) -> bool:
    return subprocess.run([str(word) for word in command], cwd=ROOT, capture_output=quiet).returncode == 0


def set_up() -> None:
    lock = (ROOT / "requirements.lock").read_bytes() + bytes(ROOT)
    if PYTHON.exists() and SYNCED.exists() and SYNCED.read_bytes() == lock:
        return
    print("Setting up .venv; this happens once.", file=sys.stderr)
    if not (PYTHON.exists() and works(PYTHON, "-m", "uv", "--version", quiet=True)):
        if not works(sys.executable, "-m", "venv", "--clear", VENV, quiet=True):
            sys.exit("Python could not make .venv. Install its venv module (Debian, Ubuntu: apt install python3-venv).")
        if not works(PYTHON, "-m", "pip", "install", "--quiet", "--disable-pip-version-check", "uv"):
            sys.exit("uv could not be installed. Check the network, then run this again.")
    sync = ("pip", "sync", "--quiet", "--compile-bytecode", "--python", PYTHON, "requirements.lock")
    if not works(PYTHON, "-m", "uv", *sync):
        sys.exit("The libraries could not be installed. Check the network, then run this again.")
    SYNCED.write_bytes(lock)


if __name__ == "__main__":
    if sys.version_info < (3, 11):  # noqa: UP036 - this file is what an older Python runs first
        sys.exit("Highground needs Python 3.11 or later.")
    set_up()
    if sys.argv[1:2] == ["test"]:
        sys.exit(subprocess.call([PYTHON, "-m", "pytest", *(sys.argv[2:] or ["-n", "auto"])], cwd=ROOT))
    game = [str(PYTHON), "-m", "game", *sys.argv[1:]]
    if os.name == "posix":  # so that Ctrl+C and a kill reach the game itself
        os.execv(PYTHON, game)
    signal.signal(signal.SIGINT, lambda *_: None)  # the game hears it too, and may have something to say
    sys.exit(subprocess.call(game))
