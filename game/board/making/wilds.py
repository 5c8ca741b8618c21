"""Open country: hills, marsh and desert."""

from game.board.blocks import Terrain
from game.board.making.dressing import Style
from game.board.making.plot import Plot, Tile, around, half_turn, mirrors, quarter_turns, ring_of, span
from game.board.making.ways import lay_trails, level_camps, scatter_cover

STONE, EARTH, SAND, WATER, SWAMP = Terrain.CONCRETE, Terrain.EARTH, Terrain.SAND, Terrain.WATER, Terrain.SWAMP
MEADOW = {EARTH: ("meadow", "meadow", "flowers", "fallen-leaves", "mushrooms"), WATER: ("lilies",), STONE: ("moss",)}


def _hills(plot: Plot) -> str:
    """Either a summit to climb, or a tarn that every slope looks down on."""
    rolling, rough, is_peak = plot.noise(6), plot.noise(3), plot.lots.share() < 0.6
    for cell in plot.cells:
        land, middle = 5.6 * rolling[cell] + 0.7 * rough[cell], span(cell)
        h = int(
            max(land * min(1, middle / 9), 8 - 0.8 * middle + rough[cell]) if is_peak else min(land + 2, middle - 3.6)
        )
        plot[cell] = Tile(0, WATER) if h < 1 else Tile(min(h, 6), EARTH)
    level_camps(plot, 2, EARTH)
    floor = 6 if is_peak else 1
    plot.fill((cell for cell in around((0, 0), 2) if span(cell) < 2.5), Tile(floor, EARTH))
    lay_trails(plot, SAND, ford=Tile(1, EARTH, prop="floorboards"))
    plot.fill(plot.heart, Tile(floor + (not is_peak), STONE))
    if is_peak:
        for x, y in quarter_turns(*plot.lots.pick(((2, 2), (2, 2), (3, 1)))):
            plot[x, y] = Tile(floor + 2, STONE, wall=True)
    plot.keep(around((0, 0), 3))
    scatter_cover(plot, STONE, (2, 3), one_in=70)
    return "the summit" if is_peak else "the islet"


def _marsh(plot: Plot) -> str:
    """Boardwalks are quick and bare. The hummocks between them have the cover, and are slow to get to."""
    damp, rough = plot.noise(4), plot.noise(2)
    bands = ((0.22, Tile(0, WATER)), (0.58, Tile(1, SWAMP)), (0.8, Tile(2, EARTH)), (0.92, Tile(3, EARTH)))
    for cell in plot.cells:
        dryness = 0.85 * damp[cell] + 0.15 * rough[cell] + 0.3 * max(0, 2 - plot.from_camps(cell))
        plot[cell] = next((tile for most, tile in bands if dryness < most), Tile(4, EARTH))
    level_camps(plot, 2, EARTH)
    lay_trails(plot, EARTH, ford=Tile(2, EARTH, prop="floorboards"))
    plot.fill(around((0, 0), 2), Tile(2, STONE))
    plot.fill(plot.heart, Tile(3, STONE))
    for cell in quarter_turns(2, 2):
        plot[cell] = Tile(plot.lots.between(4, 5), STONE, wall=True, prop=plot.lots.pick(("lantern", "cross")))
    plot.keep(around((0, 0), 3))
    scatter_cover(plot, STONE, (2, 3), one_in=80)
    return "the shrine"


def _desert(plot: Plot) -> str:
    """Sheer mesas stand over the lanes to a well."""
    dunes, rock = plot.noise(6), plot.noise(4)
    for cell in plot.cells:
        plot[cell] = Tile(1 + int(2.4 * dunes[cell]), SAND)
    level_camps(plot, 2, SAND)
    lay_trails(plot, SAND)
    for cell in plot.cells:
        if (green := span(cell) - rock[cell]) < 4.2:
            is_pool = ring_of(cell) > 1 and green < 3.1
            plot[cell] = Tile(0, WATER) if is_pool else Tile(1, EARTH)
    plot.fill(plot.heart, Tile(2, STONE))
    plot.keep(cell for cell in plot.cells if span(cell) < 5)
    free = (cell for cell in plot.cells if plot.from_camps(cell) > 1 and plot.is_free([cell]))
    lots = sorted(free, key=lambda cell: -rock[cell])
    mesas = {twin for cell in lots[: len(lots) * 2 // 5] for twin in plot.twins(*cell)}
    for cell in plot.cells:
        if cell in mesas and len(mesas.intersection(around(cell))) > 3:
            plot[cell] = Tile(6 + (len(mesas.intersection(around(cell))) == 9), SAND)
            plot.keep(around(cell))
    scatter_cover(plot, STONE, (2, 3), one_in=70)
    return "the oasis"


HILLS = Style(
    shape=_hills,
    symmetries=(half_turn, half_turn, quarter_turns),
    epithets=("Windy", "Raven", "Shepherd's", "Grey", "Thistle", "Beacon", "Hare", "Elder"),
    nouns=("Downs", "Fells", "Heights", "Knolls", "Moor", "Wold"),
    region="highland",
    backdrop=("pine", "pine", "pines", "pines", "birch", "oak", "boulder"),
    fringe=("bush", "bush", "boulder", "stump", "stones"),
    crowns=("moss", "stones"),
    litter=MEADOW,
)
MARSH = Style(
    shape=_marsh,
    symmetries=(half_turn, half_turn, quarter_turns),
    epithets=("Heron", "Black", "Misty", "Adder", "Drowned", "Wisp", "Eel", "Sallow"),
    nouns=("Marsh", "Mire", "Slough", "Carr", "Bog", "Levels"),
    region="swampland",
    backdrop=("willow", "willow", "dead-tree", "dead-tree", "birch", "bush", "tombstone"),
    fringe=("bush", "stump", "tombstone", "mushrooms"),
    crowns=("moss", "candles", "skulls"),
    litter={EARTH: ("mushrooms", "moss", "fallen-leaves"), WATER: ("lilies",), SWAMP: ("lilies",), STONE: ("moss",)},
)
DESERT = Style(
    shape=_desert,
    symmetries=(half_turn, quarter_turns, mirrors),
    epithets=("Jackal", "Burnt", "Salt", "Vulture", "Amber", "Thirsty", "Scorpion", "Pilgrim's"),
    nouns=("Wells", "Mesas", "Sands", "Gulch", "Waste", "Buttes"),
    region="flatland",
    backdrop=("palm", "cactus", "cactus", "boulder", "stones", "dead-tree"),
    fringe=("cactus", "stones", "boulder", "bones"),
    crowns=("cracks", "stones", "urn"),
    litter={SAND: ("cracks", "rubble", "bones"), EARTH: ("flowers", "meadow"), WATER: ("lilies",)},
)
