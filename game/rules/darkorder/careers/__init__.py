"""How The Dark Order's characters are made, weighed, and kept between battles."""

from game.engine.careers import Careers
from game.rules.darkorder.careers import builder, camp, debrief, drafting, strength

CAREERS = Careers(
    fresh_sheet=drafting.fresh_sheet,
    builder=builder.builder,
    random_sheet=drafting.random_sheet,
    strength=strength.strength,
    veterans=drafting.veterans,
    debrief=debrief.debrief,
    camp=camp.camp,
    tent=camp.tent,
    returns_to_checkpoint=True,
)
