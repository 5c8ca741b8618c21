"""The names of the pictures that a sheet or a card may ask for. `game.draw` draws them."""

LOOKS = (
    *("soldier", "warden", "marksman", "medic", "climber", "sergeant", "breacher", "sapper", "lancer"),
    *("drone", "walker", "crawler"),
    *("duelist", "knight", "spearman", "archer", "mage", "priest", "barbarian", "rogue", "dwarf", "goblin", "rider"),
    *("wolf", "troll", "drake", "wyrm", "dragonkin", "skeleton", "wraith", "beastfolk", "lizardfolk"),
    *("gryphon", "serpent", "beholder", "elemental"),
    *("arbalist", "hexer", "hierarch", "paladin", "lich", "enchanter", "amazon", "slinger", "outrider", "mammoth"),
)
"""Figures, for units."""

EMBLEMS = (
    *("card", "sword", "dagger", "axe", "hammer", "spear", "bow", "crossbow", "sling", "staff", "claw", "fist"),
    *("helm", "mail", "plate", "leather", "gauntlet", "boot", "shield", "pack", "potion", "ring", "horse"),
    *("book", "banner", "eye", "heart", "flame", "frost", "bolt", "star", "wind", "sweep", "key", "rope", "wave"),
    "people",
)
"""Small pictures, for cards."""
