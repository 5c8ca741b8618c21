"""The marks that lost health leaves on a figure, by what it is made of."""

from game.draw.pieces.looks import Anchor, Look, View, anchor_of, shared_part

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


def _placed(name: str, anchor: Anchor) -> str:
    return f'<g transform="translate({anchor.x} {anchor.y}) scale({anchor.scale})">{shared_part("wounds", name)}</g>'
