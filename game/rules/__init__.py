"""The table of rulesets. Nothing else outside a ruleset's folder names it."""

from game.engine.ruleset import Ruleset
from game.rules import darkorder, dragon, pvp, threed

RULESETS: dict[str, Ruleset] = {
    rules.name: rules for rules in (pvp.RULESET, threed.RULESET, dragon.RULESET, darkorder.RULESET)
}
