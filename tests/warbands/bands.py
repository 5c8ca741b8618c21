"""Warbands and campaigns to test with, and quick ways through their battles."""

from random import Random

from game import ai
from game.campaign.camp import Camp
from game.campaign.marches import Foray
from game.engine.conceding import Concede
from game.engine.tactics.sandbox import finished
from game.files.library import read_field
from game.files.sheets import stock_sheet
from game.files.shipped import MAPS
from game.rules import RULESETS

SCENARIO = """\
name = "{name}"
ruleset = "{ruleset}"
map = "courtyard"

[[goal]]
kind = "protect"
side = "blue"
unit = "second"

[[unit]]
id = "first"
side = "blue"
sheet = "stock"
at = [1, 5]
facing = "east"

[[unit]]
id = "second"
side = "blue"
sheet = "stock"
at = [1, 6]

[[unit]]
id = "Foe"
side = "red"
sheet = "stock"
at = [10, 3]
"""

CAMPAIGN = """\
name = "Trials"
ruleset = "{ruleset}"
warband = ["stock", "stock"]

[[battle]]
scenario = "one.toml"
after = "So far, so good."
recruits = ["stock"]

[[battle]]
scenario = "two.toml"
checkpoint = false
"""


def write_campaign(folder, ruleset="dark-order", text=CAMPAIGN):
    for name in ("One", "Two"):
        (folder / f"{name.lower()}.toml").write_text(SCENARIO.format(name=name, ruleset=ruleset))
    (path := folder / "trials.toml").write_text(text.format(ruleset=ruleset))
    return path


def founded(ruleset="dark-order", members=2, name="Zoë's Wolves"):
    camp = Camp.found(name, RULESETS[ruleset])
    for _ in range(members):
        camp.recruit(stock_sheet(camp.rules))
    return camp


def foray(camp, seed=1):
    return Foray(camp, read_field(MAPS / "courtyard.tmx"), Random(seed))


def conceded(match, side):
    match.battle.submit(Concede("", side))
    return match.battle


def fought(battle, levels):
    while battle.decision:
        battle.submit(finished(ai.think(battle, levels[battle.decision.side])))
    return battle
