"""The broken walls of a town, around a temple's floor."""

from game.board.making.dressing import Style
from game.board.making.plot import Plot, Tile, around, box, half_turn, quarter_turns, ring_of
from game.board.making.ways import lay_trails, level_camps, scatter_cover
from game.board.making.wilds import EARTH, MEADOW, SAND, STONE, WATER

_FLOOR = 2


def _ruins(plot: Plot) -> str:
    mounds = plot.noise(4)
    for cell in plot.cells:
        plot[cell] = Tile(_FLOOR + (mounds[cell] > 0.7) + (mounds[cell] > 0.92), EARTH)
    level_camps(plot, _FLOOR, EARTH)
    plot.keep(cell for cell in plot.cells if abs(cell[0]) == abs(cell[1]))  # a street from each camp
    _temple(plot, plot.lots.between(2 + (plot.radius > 10), 2 + (plot.radius > 8) + (plot.radius > 10)))
    for largest in (7, 5):
        for left, top in plot.lots.shuffled(plot.tiles):
            right, bottom = (start + plot.lots.between(max(4, largest - 2), largest) - 1 for start in (left, top))
            if plot.is_free(box(left, top, right, bottom)):
                _house(plot, left, top, right, bottom)
    lay_trails(plot, SAND)
    scatter_cover(plot, STONE, (1, 2, 3), one_in=60)
    return "the temple"


def _temple(plot: Plot, half: int) -> None:
    """A stepped floor, with columns along its edge and an arch over two of its doors."""
    for cell in around((0, 0), half):
        plot[cell] = Tile(_FLOOR + 1 + (ring_of(cell) < 2), STONE)
    for cell in quarter_turns(half, half) if half != 3 else ():
        plot[cell] = Tile(_FLOOR + 2, STONE, wall=True, prop="statue" if half > 2 else "column")
    if half > 2:
        for x in range(-2, 3):
            arch = Tile(_FLOOR + 1, STONE, wall=True, deck=_FLOOR + 5)
            plot[x, half] = Tile(_FLOOR + 6, STONE, wall=True) if abs(x) == 2 else arch
        for y in (-2, 2):
            plot[half, y] = Tile(_FLOOR + plot.lots.between(2, 4), STONE, wall=True, prop="column")
    plot.keep(around((0, 0), half + 1))


def _house(plot: Plot, left: int, top: int, right: int, bottom: int) -> None:
    """Its walls fall away from one corner that still stands. It has a door in each of two sides."""
    lots = plot.lots
    corner = lots.pick((left, right)), lots.pick((top, bottom))
    doors = {
        (lots.between(left + 1, right - 1), corner[1]),
        (left + right - corner[0], lots.between(top + 1, bottom - 1)),
    }
    inside = lots.pick((Tile(_FLOOR, SAND), Tile(_FLOOR, STONE, prop="floorboards"), Tile(_FLOOR - 1, WATER)))
    for x, y in box(left, top, right, bottom):
        rise = min(4, lots.between(4, 5) - (abs(x - corner[0]) + abs(y - corner[1]) + 1) * 2 // 3)
        if left < x < right and top < y < bottom:
            plot[x, y] = inside
        elif (x, y) in doors:
            plot[x, y] = Tile(_FLOOR, STONE)
        else:
            plot[x, y] = Tile(_FLOOR + max(rise, lots.between(0, 1)), STONE, wall=True)
    plot.keep(box(left - 2, top - 2, right + 2, bottom + 2))


RUINS = Style(
    shape=_ruins,
    symmetries=(half_turn, half_turn, quarter_turns),
    epithets=("Fallen", "Forgotten", "Ivied", "Broken", "Silent", "Sacked", "Old", "Roofless"),
    nouns=("Abbey", "Forum", "Court", "Town", "Sanctuary", "Market"),
    region="flatland",
    backdrop=("oak", "maple", "maple", "birch", "bush", "column"),
    fringe=("bush", "stones", "urn", "bush"),
    crowns=("moss", "moss", "rubble", "cracks"),
    litter=MEADOW | {STONE: ("cracks", "moss", "rubble")},
)
