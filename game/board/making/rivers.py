"""Maps that are cut in two from north to south, by water or by nothing at all."""

from game.board.blocks import Terrain
from game.board.making.dressing import Style
from game.board.making.plot import CAMP, Plot, Tile, around, box, half_turn
from game.board.making.ways import lay_trails, level_camps, scatter_cover
from game.board.making.wilds import EARTH, MEADOW, SAND, STONE, WATER
from game.board.space import Cell

_DECK = 3


def _river(plot: Plot) -> str:
    """A bridge that can be waded under, and a ford or a footbridge on each flank."""
    course = _banks(plot, Tile(0, WATER), Tile(1, SAND))
    flank = plot.lots.between(plot.radius - 4, plot.radius - 2)
    end = _bridge(plot, course, range(-1, 2), "lantern")
    if plot.lots.share() < 0.5:
        _bridge(plot, course, range(flank, flank + 2))
    else:
        plot.fill((cell for cell in course if cell[1] in (flank, flank + 1)), Tile(1, SAND))
    lay_trails(plot, SAND, (end, 0))
    scatter_cover(plot, STONE, (1, 2, 3), one_in=60)
    return "the bridge"


def _chasm(plot: Plot) -> str:
    """Three bridges, and a long way down."""
    course = _banks(plot, Tile(0, Terrain.VOID), Tile(2, STONE))
    flank = plot.lots.between(plot.radius - 3, plot.radius - 2)
    end = _bridge(plot, course, range(-1, 2), "brazier")
    _bridge(plot, course, range(flank, flank + 2))
    lay_trails(plot, SAND, (end, 0))
    scatter_cover(plot, STONE, (2, 3, 4), one_in=55)
    return "the span"


def _banks(plot: Plot, bed: Tile, shore: Tile) -> list[Cell]:
    """Land that rises from a winding course, whose cells are returned."""
    hills, rough, lots = plot.noise(5), plot.noise(3), plot.lots
    sway = lots.pick((-1, 1)) * (0.4 + 0.6 * lots.share()) * (plot.radius - CAMP - 3)
    curl, width = 0.9 + 0.9 * lots.share(), 1.9 + 0.06 * plot.radius * lots.share()
    for x, y in plot.cells:
        along = y / plot.radius
        middle = 2.6 * sway * along * (1 - curl * along * along) / max(1.0, 2.6 * (curl - 1))
        inland = abs(x - middle) - width - 0.8 * (rough[x, y] - 0.5)
        land = Tile(2 + int(max(0.0, min(inland - 1, 6 * hills[x, y] - 2))), EARTH)
        plot[x, y] = bed if inland < 0 else shore if inland < 1.5 * rough[x, y] else land
    level_camps(plot, 2, EARTH)
    return [cell for cell, tile in plot.tiles.items() if tile == bed]


def _bridge(plot: Plot, course: list[Cell], rows: range, light: str = "") -> int:
    """Returns the column of its eastern end. With a light, it has a pier at each corner to carry one."""
    xs = [x for x, y in course if y in rows]
    west, east = min(xs) - 1, max(xs) + 1
    for cell in box(west, rows[0], east, rows[-1]):
        plot[cell] = plot[cell]._replace(deck=_DECK) if cell in course else Tile(_DECK, STONE)
        plot.keep(around(cell))
    for x in (west, east) if light else ():
        plot[x, rows[-1] + 1] = Tile(_DECK + 2, STONE, wall=True, prop=light)
    return east


RIVER = Style(
    shape=_river,
    symmetries=(half_turn,),
    epithets=("Otter", "Miller's", "Alder", "Swan", "King's", "Pike", "Silver", "Drover's"),
    nouns=("Crossing", "Bridge", "Reach", "Water", "Banks", "Bend"),
    region="coastland",
    backdrop=("oak", "oak", "maple", "birch", "birch", "willow", "bush"),
    fringe=("bush", "bush", "stump", "logs", "flowers"),
    crowns=("moss", "barrels", "crates", "sacks"),
    litter=MEADOW,
)
CHASM = Style(
    shape=_chasm,
    symmetries=(half_turn,),
    epithets=("Giant's", "Howling", "Widow's", "Eagle", "Thunder", "Cold", "Echo", "Goat's"),
    nouns=("Leap", "Gorge", "Cleft", "Gap", "Scar", "Drop"),
    region="highland",
    backdrop=("pine", "pines", "dead-tree", "boulder", "crystals"),
    fringe=("stones", "boulder", "crystals", "stump"),
    crowns=("crystals", "stones", "moss"),
    litter={EARTH: ("rubble", "meadow", "fallen-leaves"), STONE: ("cracks", "rubble"), SAND: ("bones",)},
)
