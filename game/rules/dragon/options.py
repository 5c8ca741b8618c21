"""The optional rules, each off unless a scenario sets it."""

from game.engine.mechanics.fog import FOG

QUICK = "quick"
DRAGON_STAYS = "dragon_stays"

HELP = {
    FOG: "A side knows only the enemies within 12 squares and in sight of its units.",
    QUICK: "Hit points equal a die's health, as in the dice game. Battles are far shorter.",
    DRAGON_STAYS: "A dragon never leaves on Wing or Treasure. It must be killed.",
}
