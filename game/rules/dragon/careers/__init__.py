"""Dragon Dice's characters: how they are made, weighed, and kept between battles."""

from game.engine.careers import Careers
from game.rules.dragon.careers.builder import builder
from game.rules.dragon.careers.camp import camp, tent
from game.rules.dragon.careers.debrief import debrief
from game.rules.dragon.careers.recruits import fresh_sheet, random_sheet
from game.rules.dragon.careers.review import bar
from game.rules.dragon.careers.strength import strength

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
