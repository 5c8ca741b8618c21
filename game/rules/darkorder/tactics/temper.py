"""How each level judges."""

from game.engine.tactics.plans import Style, Styles

STYLES = Styles(
    easy=Style(caution=0.0, thrift=0.0, is_beginner=True),
    normal=Style(),
    hard=Style(breadth=24, effort=4000),
)
