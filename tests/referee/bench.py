"""Small battles between shipped units, with a referee at hand."""

from pathlib import Path

import pytest

from game.board.space import Direction
from game.engine.battle import Battle
from game.engine.components import Side
from game.engine.dice import Dice
from game.engine.refereeing.rulings import fields_of
from game.engine.refusals import OrderError
from game.engine.setup import Recruit, Setup
from game.files.sheets import find_sheet, read_sheet
from game.play.record import state_json
from game.play.refereeing import read_line
from game.rules import RULESETS
from tests.boards import FIELD, board
from tests.referee.meddling import state_of

VITAL = {"pvp-rp": "Neck flesh", "3d-rpg": "Vigor", "dragon-dice": "HP", "dark-order": "HP"}
every_ruleset = pytest.mark.parametrize("ruleset", VITAL)
TRIO = ("a,red,1,1", "b,blue,2,1", "c,blue,6,3")


class Bench:
    """A unit is `ID,SIDE,X,Y`, and then perhaps its sheet. Every unit is asked for its reactions."""

    def __init__(
        self, ruleset, *units, on=FIELD, options=(), allies=(), typed=False, folder=Path("nowhere"), turn_order="teams"
    ):
        rules, ground, recruits, self.folder = RULESETS[ruleset], board(on), [], folder
        for unit, side, x, y, *sheet in (each.split(",") for each in units or TRIO):
            profile = read_sheet(find_sheet([*sheet, "stock"][0], folder, rules), rules).profile
            recruits.append(Recruit(unit, side, profile, ground.surfaces(int(x), int(y))[-1], Direction.EAST, True))
        sides = [Side(name, dict(allies).get(name, ())) for name in dict.fromkeys(each.side for each in recruits)]
        setup = Setup("Test", turn_order * (ruleset == "pvp-rp"), 30, options)
        self.battle = Battle.begin(rules, setup, ground, sides, recruits, Dice(1, typed=typed))

    def play(self, *lines):
        for line in lines:
            self.battle.submit(read_line(self.battle, line, self.folder))
        return self

    def until(self, unit):
        """Pass until it is to act."""
        while unit not in (actors := self.battle.decision.actors(self.battle.view())):
            self.play(f"{actors[0]}: end")
        return self

    def refusal(self, line):
        before = state_of(self.battle)
        with pytest.raises(OrderError) as refused:
            self.play(line)
        assert state_of(self.battle) == before
        return str(refused.value)

    def __getitem__(self, unit):
        return state_json(self.battle, None)["units"][unit]

    def value(self, unit, name):
        return next(field.value for field in fields_of(self.battle.view(), unit) if field.name == name)

    def logged(self, kind="referee", side=None):
        return [entry["text"] for entry in state_json(self.battle, side)["log"] if entry["kind"] == kind]

    @property
    def winners(self):
        return (outcome := self.battle.view().outcome) and outcome.winners
