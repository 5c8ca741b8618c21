"""Records the present format version: its schema, and a save of each ruleset in the middle of an attack.

python -m tests.saves.record [--unreleased]

It adds what is missing, and refuses a change that needs a new version. `--unreleased` records everything afresh, which
is right only while no player can have a save of this version.
"""

import argparse
import sys
from pathlib import Path

from game.files.saves import VERSION, write_save
from game.rules import RULESETS
from tests.saves import schema
from tests.saves.battles import SITTING, mid_attack

ADVICE = "A saved type has changed. Add a format version, as docs/formats.md says."


def folder_of(version):
    return Path(__file__).parent / f"v{version}"


def recorded_schema():
    path = folder_of(VERSION) / "schema.txt"
    return path.read_text(encoding="utf-8").splitlines() if path.exists() else []


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--unreleased", action="store_true")
    afresh, folder, lines = parser.parse_args().unreleased, folder_of(VERSION), schema.listing()
    if not afresh and (changes := schema.breaking(recorded_schema(), lines)):
        sys.exit("\n".join([*changes, ADVICE]))
    folder.mkdir(exist_ok=True)
    (folder / "schema.txt").write_text("\n".join([*lines, ""]), encoding="utf-8", newline="\n")
    for ruleset in RULESETS:
        if afresh or not (folder / f"{ruleset}.json").exists():
            write_save(mid_attack(ruleset), folder / f"{ruleset}.json", SITTING)


if __name__ == "__main__":
    main()
