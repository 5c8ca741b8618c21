"""A great hall, with a chamber on each side of it and a guardroom in each corner."""

from collections.abc import Callable

from game.board.blocks import Terrain
from game.board.making.dressing import Style
from game.board.making.plot import CAMP, Plot, Tile, around, box, half_turn, mirrors, quarter_turns, ring_of
from game.board.making.wilds import SAND, STONE, WATER
from game.board.space import Cell

_FLOOR = 2
_PAVING, _POOL, _PIT = Tile(_FLOOR, STONE), Tile(_FLOOR - 1, WATER), Tile(0, Terrain.VOID)
_WALL = Tile(_FLOOR + 4, STONE, wall=True)


def _dungeon(plot: Plot) -> str:
    radius, lots = plot.radius, plot.lots
    guardroom = CAMP + (radius > 10)
    hall = radius - guardroom - 1 - (radius > 8 and lots.share() < 0.6)
    plot.fill(plot.cells, _WALL)
    for cell in around((0, 0), radius - 1):
        if min(map(abs, cell)) >= radius - guardroom:
            plot[cell] = _PAVING._replace(prop="floorboards")
        elif ring_of(cell) <= hall and sum(map(abs, cell)) < 2 * hall:
            plot[cell] = _PAVING
    _chamber(plot, hall + 2, radius - guardroom - 2, lambda x, y: (x, y))
    if plot.twins is not quarter_turns:
        _chamber(plot, hall + 2, radius - guardroom - 2, lambda x, y: (y, x))
    name = _hall(plot, hall)
    dust = plot.noise(3)
    for cell in plot.cells:
        if plot[cell] == _PAVING and dust[cell] > 0.5 and ring_of(cell) > hall:
            plot[cell] = Tile(_FLOOR, SAND)
        elif plot[cell] == _PAVING and 0 in cell and plot.twins is not quarter_turns:
            plot[cell] = _PAVING._replace(prop="runner-east" if cell[0] else "runner-north")
        elif ring_of(cell) == radius:  # low enough to see the room over
            plot[cell] = _WALL._replace(h=_FLOOR + 2 + (sum(cell) % 4 == 0))
        elif plot[cell] == _WALL and dust[cell] > 0.6:
            plot[cell] = _WALL._replace(h=_WALL.h - 1)
    return name


def _chamber(plot: Plot, near: int, half: int, turn: Callable[[int, int], Cell]) -> None:
    """As if it lay south of the hall, from row `near` to the outer wall."""
    far, lots = plot.radius - 1, plot.lots

    def fill(left: int, top: int, right: int, bottom: int, tile: Tile) -> None:
        plot.fill((turn(*cell) for cell in box(left, top, right, bottom)), tile)

    fill(-half, near, half, far, _PAVING)
    door = lots.between(1, 2)
    fill(-door, near - 1, door, near - 1, _PAVING)
    for x in (-half - 1, half + 1):
        row = far - lots.between(1, 2)
        fill(x, row, x, row + 1, _PAVING)
    inner = half - 2
    match lots.pick(("pool", "gallery", "tombs", "pit")):
        case "pool":
            fill(-inner - 1, near + 1, inner + 1, far - (far - near > 2), _POOL)
        case "gallery":
            fill(-inner - 1, near + 1, inner + 1, far, Tile(_FLOOR + 1, STONE))
            fill(-inner, near + 2, inner, far, Tile(_FLOOR + 2, STONE, prop="floorboards"))
        case "tombs":
            for x in range(-inner, inner + 1, 2):
                fill(x, far - 1, x, far, Tile(_FLOOR + 1, STONE, wall=True, prop=lots.pick(("candles", "bones"))))
        case _:
            fill(-inner, near + 2, inner, far, _PIT)


def _hall(plot: Plot, half: int) -> str:
    """A dais, bare or in a moat or over a pit, and pillars to come at it by."""
    moat = plot.lots.pick((None, _POOL, _PIT) if half > 3 else (None, _POOL))
    for cell in around((0, 0), 3 if half > 4 else 2):
        if ring_of(cell) < 2:
            plot[cell] = Tile(_FLOOR + 1 + (moat is None), STONE, prop="chequer")
        elif moat is None:
            plot[cell] = Tile(_FLOOR + (ring_of(cell) == 2), STONE)
        elif min(map(abs, cell)) > 1:
            plot[cell] = moat
    pillar = _WALL._replace(prop=plot.lots.pick(("brazier", "statue", "tapers")))
    places = [(2, 2)] * (moat is None and half < 5) + [(half - 1, 3), (3, half - 1)] * (half > 4)
    plot.fill((cell for place in places for cell in quarter_turns(*place)), pillar)
    return "the dais"


DUNGEON = Style(
    shape=_dungeon,
    symmetries=(half_turn, quarter_turns, mirrors),
    epithets=("Sunken", "Bone", "Whispering", "Iron", "Sealed", "Ashen", "Nameless", "Deep"),
    nouns=("Vault", "Crypt", "Halls", "Tomb", "Keep", "Ossuary"),
    indoors=True,
    backdrop=("torch", "torch", "banner", "urn", "skulls", "cracks", "moss"),
    fringe=("skulls", "candles", "cracks", "moss"),
    crowns=("cracks", "moss", "rubble", "torch", "skulls"),
    litter={STONE: ("cracks", "cracks", "bones", "rubble", "moss", "coins"), SAND: ("bones", "straw")},
)
