"""Making characters for The 3D RPG, weighing them, and their life between battles."""

from game.engine.careers import Careers
from game.rules.threed.careers.builder import builder
from game.rules.threed.careers.camp import camp
from game.rules.threed.careers.debrief import bar, debrief
from game.rules.threed.careers.recruits import fresh_sheet, random_sheet
from game.rules.threed.careers.strength import strength
from game.rules.threed.careers.tent import tent

CAREERS = Careers(
    fresh_sheet=fresh_sheet,
    builder=builder,
    random_sheet=random_sheet,
    strength=strength,
    bar=bar,
    debrief=debrief,
    camp=camp,
    tent=tent,
)
