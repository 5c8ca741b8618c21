"""Making, weighing and keeping PVP-RP units. The Guide has no such rules, so all of these are the game's own."""

from game.engine.careers import Careers
from game.rules.pvp.careers.camp import camp, tent
from game.rules.pvp.careers.homecoming import bar, debrief
from game.rules.pvp.careers.recruits import fresh_sheet, random_sheet
from game.rules.pvp.careers.strength import strength

CAREERS = Careers(
    fresh_sheet=fresh_sheet,
    builder=None,
    random_sheet=random_sheet,
    suffix=".txt",
    strength=strength,
    bar=bar,
    debrief=debrief,
    camp=camp,
    tent=tent,
)
