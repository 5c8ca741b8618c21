"""What every part of one unit's thinking starts from."""

from game.engine.tactics.missions import Mission
from game.engine.tactics.plans import Style
from game.engine.view import View
from game.rules.pvp.tactics.appraisal import Appraiser
from game.rules.pvp.tactics.sandbox import Sandbox
from game.rules.pvp.tactics.stakes import Stakes
from game.rules.pvp.tactics.temper import temper_of


class Briefing:
    def __init__(self, view: View, unit: str, style: Style) -> None:
        self.unit, self.style, self.temper = unit, style, temper_of(style)
        self.box = box = Sandbox(view)
        self.mission = Mission(box, unit)
        self.stakes = Stakes(box, unit, self.mission, style)
        self.appraiser = Appraiser(box, self.mission)
        self.foes = sorted(box.enemies(unit), key=lambda foe: box.distance(unit, foe))
        """The nearest first."""
