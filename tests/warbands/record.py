"""Records a warband of each ruleset in the present format: `python -m tests.warbands.record`. It replaces none."""

import json
import os
import tempfile
from pathlib import Path

from game.campaign.camp import Camp
from game.campaign.homecoming import come_home
from game.campaign.marches import Episode
from game.files.campaigns import load_campaign
from game.files.warbands.storing import VERSION
from game.rules import RULESETS
from tests.warbands.bands import fought, write_campaign
from tests.warbands.test_saves import KEPT, schema


def veteran(ruleset, folder):
    """With a random character, and one battle won by fighting."""
    while True:
        camp = Camp.set_out("Zoë's Wolves", load_campaign(write_campaign(folder, ruleset)))
        camp.recruit_at_random()
        camp.promote(2)
        come_home(camp, fought(Episode(camp).begin().battle, {"blue": "hard", "red": "easy"}))
        if camp.band.journey.reached:
            return camp


def main():
    (kept := KEPT / f"v{VERSION}").mkdir(parents=True)
    (kept / "schema.json").write_text(json.dumps(schema(), indent=1) + "\n")
    with tempfile.TemporaryDirectory() as home:
        os.environ["HIGHGROUND_HOME"] = home
        for ruleset in RULESETS:
            (kept / f"{ruleset}.json").write_bytes(veteran(ruleset, Path(home)).ledger.path.read_bytes())


if __name__ == "__main__":
    main()
