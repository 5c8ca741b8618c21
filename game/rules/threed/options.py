"""The optional rules, each off unless a scenario sets it."""

from game.engine.mechanics.fog import FOG

NO_BODY_FLESH = "no_body_flesh"
CURRENT_MOVEMENT = "current_movement"
GROUP_INITIATIVE = "group_initiative"
OVERFLOW_PENALTY = "overflow_penalty"
ARMOR_WEAR = "armor_wear"
CALLED_SHOTS = "called_shots"
SHEET_DEFENSE = "sheet_defense"

HELP = {
    FOG: "A side knows only the enemies within 12 squares and in sight of its units.",
    CALLED_SHOTS: "A blow can be aimed at an area, for -25 Attack, or -50 at the Head.",
    ARMOR_WEAR: "A Good hit or better takes 1 rank off a piece of armour for each 25 damage.",
    OVERFLOW_PENALTY: "A death check is 1 harder for each point of damage left over. Advised above 150 points.",
    CURRENT_MOVEMENT: "Each round, Movement is worked out again from current Reaction and Vigor.",
    GROUP_INITIATIVE: "Each side rolls once a round, against its mean Initiative.",
    NO_BODY_FLESH: "Body Flesh counts as 0: everyone is quicker and less tough.",
    SHEET_DEFENSE: "Defense uses Desire in place of Reaction, as the printed character sheet has it.",
}
