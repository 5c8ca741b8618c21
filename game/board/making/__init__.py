"""Makes a map from a seed. It is the same for each side, and all of its open ground can be walked to and from."""

from collections.abc import Mapping
from itertools import count
from typing import NamedTuple

from game.board.blocks import Board
from game.board.making import dungeons, rivers, ruins, wilds
from game.board.making.dressing import Style, dress
from game.board.making.plot import Lots, Plot
from game.board.making.ways import cut_steps, is_sound
from game.board.space import Cell, Spot

STYLES: Mapping[str, Style] = {
    "hills": wilds.HILLS,
    "river": rivers.RIVER,
    "ruins": ruins.RUINS,
    "marsh": wilds.MARSH,
    "dungeon": dungeons.DUNGEON,
    "desert": wilds.DESERT,
    "chasm": rivers.CHASM,
}
SIZES = {"small": 17, "medium": 21, "large": 27}
_USUAL_SIZES = ("small", "small", "medium", "medium", "large")


class MadeMap(NamedTuple):
    name: str
    seed: int
    style: str
    size: str
    board: Board
    props: Mapping[Cell, str]
    camps: tuple[tuple[Spot, ...], ...]
    """Four squares. The first two match each other, and so do the last two."""
    landmark: tuple[Spot, ...]
    landmark_name: str

    @property
    def recipe(self) -> str:
        """The flags that make it again."""
        return f"--seed {self.seed} --style {self.style} --size {self.size}"


def make_map(seed: int, style: str = "", size: str = "") -> MadeMap:
    """The seed picks whatever is not given. To name what it would have picked changes nothing."""
    lots = Lots(f"{seed}")
    usual_style, usual_size = lots.pick(list(STYLES)), lots.pick(_USUAL_SIZES)
    style, size = style or usual_style, size or usual_size
    manner = STYLES[style]
    for attempt in count():
        plot = Plot(SIZES[size] // 2, Lots(f"{seed} {style} {size} {attempt}"), manner.symmetries)
        landmark_name = manner.shape(plot)
        cut_steps(plot)
        if is_sound(plot):
            break
    return MadeMap(
        f"{lots.pick(manner.epithets)} {lots.pick(manner.nouns)}",
        seed,
        style,
        size,
        plot.board(),
        {plot.spot(cell).cell: prop for cell, prop in dress(plot, manner).items()},
        tuple(tuple(map(plot.spot, camp)) for camp in plot.camps),
        tuple(map(plot.spot, plot.heart)),
        landmark_name,
    )
