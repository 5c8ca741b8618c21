"""A battle on a drawn board, played by order lines with entered dice. Each ruleset's tests seat their own units."""

import pytest

from game import api
from game.board.space import Direction
from game.engine.battle import Battle
from game.engine.components import Side
from game.engine.dice import Dice
from game.engine.setup import Recruit, Setup
from tests.boards import board
from tests.engine.toy import reloaded


class BaseTable(api.Battle):
    """A unit is `ID SIDE X,Y`, and `profile_of` makes one from its id."""

    def __init__(self, rules, units, profile_of, on, dice=(), asks="", **terms):
        ground, recruits = board(on), []
        for unit, side, at in map(str.split, units):
            spot = ground.surfaces(*map(int, at.split(",")))[-1]
            recruits.append(Recruit(unit, side, profile_of(unit), spot, Direction.EAST, unit in asks))
        sides = [Side(name) for name in dict.fromkeys(recruit.side for recruit in recruits)]
        entered = Dice(1, entered=tuple(dice))
        super().__init__(Battle.begin(rules, Setup("Test", **terms), ground, sides, recruits, entered), [])

    def play(self, *lines, dice=()):
        """Give orders, with a save and a reload before each. Every entered die must be used."""
        self._battle.enter_dice(dice)
        for line in lines:
            api.Battle.__init__(self, reloaded(self._battle), [])
            self.order(line)
        assert self.state()["dice_left"] == 0
        return self

    def refuses(self, line):
        before = self.state()
        with pytest.raises(api.OrderError) as refused:
            self.order(line)
        assert self.state() == before
        return refused.value.reason

    def __getitem__(self, unit):
        return self.state()["units"][unit]

    @property
    def view(self):
        return self._battle.view()

    def entries(self, kind):
        return [entry for entry in self.state()["log"] if entry["kind"] == kind]

    def said(self):
        return " ".join(entry["text"] for entry in self.state()["log"])

    def preview(self, line):
        return self._battle.rules.preview(self.view, self._battle.read(line))
