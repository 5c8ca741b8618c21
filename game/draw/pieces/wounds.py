"""The marks that lost health and lost parts leave on a figure, by what it is made of."""

from game.draw.pieces.looks import Anchor, Look, View, anchor_of, shared_part, stump
from game.draw.pieces.losses import Scar

GRAVE = 3
"""The last stage, at which it slumps."""
_STAGES = (0.8, 0.5, 0.25)


def stage_of(health: float) -> int:
    return sum(health <= most for most in _STAGES)


def marks(look: Look, view: View, stage: int) -> str:
    """SVG, in the units of the look's source. The last stage adds a mark on the head to those of the one before."""
    if not stage:
        return ""
    on_body = body_mark(look, stage, anchor_of(look, view, "chest"))
    return on_body + (_placed(f"{look.stuff}-head", anchor_of(look, view, "head")) if stage == GRAVE else "")


def body_mark(look: Look, stage: int, anchor: Anchor) -> str:
    return _placed(f"{look.stuff}-{'scratched' if stage == 1 else 'hurt'}", anchor)


def scar_mark(look: Look, view: View, scar: Scar) -> str:
    """A stump that sticks out of the body, as near as can be told to where the part was."""
    across = scar.side if view == "front" else -scar.side
    x, y, scale = anchor_of(look, view, "head" if scar.height < 0 else "chest")
    if view == "above" and scar.height >= 0:
        x = look.origin(view)[0]
    if scar.height < 0:
        return stump(look, x + 8 * across * scale, y, 200 + 20 * across, scale)
    return stump(look, x + 17 * across * scale, y + (18 * scar.height - 6) * scale, -30 * across, scale)


def _placed(name: str, anchor: Anchor) -> str:
    return f'<g transform="translate({anchor.x} {anchor.y}) scale({anchor.scale})">{shared_part("wounds", name)}</g>'
