"""The names of the pictures that a sheet, a card or a tile may ask for. `game.draw` draws them."""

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

PROPS = (
    *("floorboards", "chequer", "runner-north", "runner-east", "rug-north-west", "rug-north-east", "straw", "bones"),
    *("lilies", "stepping-stones", "rug-south-west", "rug-south-east", "stool", "table", "bed", "lantern", "pots"),
    *("signpost", "door", "flowers", "candles", "banner", "fern", "basket", "rubble", "cracks", "fallen-leaves"),
    *("meadow", "coins", "moss", "pine", "pines", "oak", "maple", "birch", "willow", "dead-tree", "palm", "cactus"),
    *("bush", "stump", "mushrooms", "boulder", "stones", "crystals", "flag", "torch", "brazier", "barrels"),
    *("crates", "sacks", "logs", "drums", "sandbags", "tent", "mast", "derrick", "tombstone", "cross", "statue"),
    *("column", "urn", "skulls", "tapers", "chest", "hoard", "eggs"),
    *("belfry", "bell", "altar", "pew", "cart", "pyre", "ledger"),
)
"""Decoration, for maps, in the order of the kit's tiles."""
