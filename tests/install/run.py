"""Installs the game afresh and tries it outside the checkout: `python -m tests.install.run [--git] [--python PATH]`."""

import argparse
import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

HERE = Path(__file__).resolve().parent
ROOT = HERE.parent.parent
PROGRAMS = "Scripts" if os.name == "nt" else "bin"
STRANGE = {"LC_ALL": "C", "PYTHONCOERCECLOCALE": "0", "PYTHONUTF8": "0", "PYTHONWARNDEFAULTENCODING": "1"}
"""A machine whose usual encoding is not UTF-8."""


def uv(*words):
    subprocess.run([sys.executable, "-m", "uv", "--quiet", *map(str, words)], check=True)


def install(place, python, from_git):
    """With the newest libraries that it allows, as a player would get them."""
    uv("venv", "--python", python, venv := place / "Program Files")
    if from_git:
        source = f"git+{ROOT.as_uri()}"
    else:
        uv("build", "--wheel", "--out-dir", place, ROOT)
        (source,) = place.glob("*.whl")
    uv("pip", "install", "--compile-bytecode", "--python", venv, source)
    return venv / PROGRAMS


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--git", action="store_true", help="from the last commit, and not from a wheel")
    parser.add_argument("--python", default=sys.executable)
    args = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        programs = install(place := Path(folder).resolve(), args.python, args.git)
        (work := place / "My Games").mkdir()
        shutil.copy(ROOT / "README.md", work)
        shutil.copy(HERE / "newcomer.py", work)
        settings = os.environ | STRANGE | {"SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy"}
        settings |= {"HIGHGROUND_HOME": str(work / "home"), "PYTHONDONTWRITEBYTECODE": "1"}
        for command in ([programs / "highground", "--version"], [programs / "python", "newcomer.py"]):
            subprocess.run(command, check=True, cwd=work, env=settings)


if __name__ == "__main__":
    main()
