"""What is drawn over a figure: its bar, name and ailments, and the signs that point it out."""

from collections.abc import Iterator, Sequence
from itertools import product

import pygame
from pygame import Rect, Surface

from game.draw.cache import cached
from game.draw.ink import (
    GOLD,
    INK,
    TARGET,
    WHITE,
    Pixel,
    Sprite,
    Strata,
    around,
    blank,
    blend,
    centred,
    code,
    place_of,
    shapes,
)
from game.draw.pieces.figures import crown
from game.draw.projection import Projection
from game.draw.scene import Colour, Figure
from game.draw.symbols.crests import crest
from game.draw.text import caption, text

_HARM: Colour = (176, 44, 40)
_HELP: Colour = (22, 124, 86)
_PALE: Colour = (196, 204, 220)
_SMALLEST_NAMED_TILE, _SMALLEST_TAGGED_TILE = 28, 44
_MOST_TAGS, _LONGEST_TAG, _LONGEST_NAME = 3, 12, 16
_SHIFTS = sorted(product(range(-2, 3), range(7)), key=lambda shift: abs(shift[0]) + 1.5 * shift[1])
"""Where a name may go: in steps to the side, two of which clear a figure, and halves of its height upward."""
_NEAR_SHIFTS = [(aside, up) for aside, up in _SHIFTS if up < 4]
_BAR_PIECES = 2  # the bar and the crest

# Drawn in a square of 22.
_HAIRS = '<circle r="6"/><path d="M-9 0H-3.5M3.5 0H9M0-9V-3.5M0 3.5V9"/>'
_CROSSHAIR = (
    f'<g stroke="{code(INK)}" stroke-width="4">{_HAIRS}</g><circle r="6" fill="{code(TARGET)}"/>'
    f'<g stroke="{code(WHITE)}" stroke-width="1.7">{_HAIRS}</g>'
)
_ARROW = f'<path d="M-8-5L0-2.5L8-5L0 6Z" fill="{code(GOLD)}" stroke="{code(INK)}" stroke-width="1.4"/>'
_HOOK = '<path d="M-4.5-4.5C-4.5-10.5 5-10.5 4.5-4.5C4-1.5 0-1.5 0 2M0 7.6V7.8"/>'
_QUERY = f'<g stroke="{code(INK)}" stroke-width="5.8">{_HOOK}</g><g stroke="#fff" stroke-width="3.2">{_HOOK}</g>'


def overhead(figure: Figure, projection: Projection, is_terse: bool = False) -> Iterator[Sprite]:
    """The bar and its tags, the name, and a sign over a target or over the unit whose move it is."""
    tile = projection.tile
    across, down = crown(figure, projection)
    if figure.ghost:
        query = _sign(_QUERY, max(12, round(tile * 0.32)))
        down -= query.get_height() + 1
        yield query, (across - query.get_width() // 2, down)
    else:
        width, height = max(12, round(tile * 0.24 * (1 + min(figure.size)))), projection.type_size(1 / 11, 4, 9)
        # A scratch must show, and so must the last of a life.
        filled = min(max(round(figure.health * (width - 2)), figure.health > 0), width - 2 - (figure.health < 1))
        down -= height + 2
        yield _bar(figure.colour, width, height, filled), (across - width // 2, down)
        yield centred(crest(figure.colour, 2 * height + 3), (across - width // 2 - height + 1, down + height // 2))
        has_words = not is_terse and projection.is_at_least(_SMALLEST_TAGGED_TILE)
        yield from _tags(figure.badges, (across - width // 2 + width + 1, down), projection, has_words)
    if name := name_of(figure, projection):
        down -= name.get_height() + projection.type_size(1 / 22, 2, 5) + 1
        yield name, (across - name.get_width() // 2, down)
    if figure.targeted or figure.active:
        sign = _sign(_CROSSHAIR if figure.targeted else _ARROW, max(12, round(tile * 0.3)))
        yield sign, (across - sign.get_width() // 2, down - sign.get_height())


def trunk_of(figure: Figure, projection: Projection) -> Rect:
    return Rect(0, 0, projection.tile * 0.3, projection.tile * 0.6).move_to(midtop=crown(figure, projection))


def tags_would_hide(figure: Figure, stack: Sequence[Sprite], trunks: Sequence[Rect]) -> bool:
    """Whether the tags in its `overhead` lie on the trunk of another figure, whose own they would then seem."""
    tags = stack[_BAR_PIECES:][: min(len(figure.badges), _MOST_TAGS)]
    return any(place_of(tag).collidelist(trunks) >= 0 for tag in tags)


def name_of(figure: Figure, projection: Projection) -> Surface | None:
    if not figure.label or not projection.is_at_least(_SMALLEST_NAMED_TILE):
        return None
    colour = _PALE if figure.ghost else GOLD if figure.active else WHITE
    return caption(_abridged(figure.label, _LONGEST_NAME), projection.type_size(1 / 6, 11, 16), colour)


def headroom(figure: Figure, projection: Projection) -> int:
    """How far its bar and its name rise over its head."""
    bare = figure._replace(badges=(), targeted=False, active=False)
    return crown(figure, projection)[1] - min(top for _, (_, top) in overhead(bare, projection))


def spread(stacks: Sequence[list[Sprite]], names: Sequence[Surface | None], trunks: Sequence[Rect] = ()) -> Strata:
    """What is over each figure, from back to front. A name and its sign move clear of bars, tags and nearer names.

    It keeps off the figures' `trunks` too if it need not stray far, and always off those of the mover and its targets.
    A name or tag that finds no room is left out, since two printed over each other say less than one.
    """
    cuts = [
        next((index for index, (picture, _) in enumerate(stack) if picture is name), len(stack))
        for stack, name in zip(stacks, names, strict=True)
    ]
    pieces = [sprite for stack, cut in zip(stacks, cuts, strict=True) for sprite in stack[: min(cut, _BAR_PIECES)]]
    taken, words = [place_of(sprite).inflate(-4, -4) for sprite in pieces], []
    for tag in (tag for stack, cut in zip(stacks, cuts, strict=True) for tag in stack[_BAR_PIECES:cut]):
        if place_of(tag).inflate(-2, -2).collidelist(taken) < 0:
            taken.append(place_of(tag))
            words.append(tag)
    named = [stack[cut:] for stack, cut in zip(stacks, cuts, strict=True)]
    signed = [trunk for trunk, each in zip(trunks, named, strict=False) if len(each) > 1]
    # Those with a sign have first choice, and then the nearest.
    for name, *signs in sorted(filter(None, reversed(named)), key=len, reverse=True):
        place = place_of(name)
        in_the_clear = _room_for(place, _NEAR_SHIFTS, taken, trunks)
        if moved := in_the_clear or _room_for(place, _SHIFTS, taken, () if signs else signed):
            taken.append(moved.inflate(12, 0))
            words.append((name[0], moved.topleft))
            pieces += _leader(place, moved)
        for sign, (left, top) in signs:
            pieces.append((sign, (left, top + (moved or place).y - place.y)))
            taken.append(place_of(pieces[-1]))
    return Strata(pieces, words)


def _room_for(
    name: Rect, shifts: Sequence[tuple[int, int]], taken: Sequence[Rect], trunks: Sequence[Rect]
) -> Rect | None:
    step, height = name.w + 2 * name.h, name.h
    for aside, up in shifts:
        place = name.move(aside * step // 4, -up * height // 2)
        if place.collidelist(taken) < 0 and place.collidelist(trunks) < 0:
            return place
    return None


def _leader(home: Rect, moved: Rect) -> Iterator[Sprite]:
    """A line back to its bar, from a name that is no longer plainly over it."""
    if abs(moved.x - home.x) > home.w // 2 or home.y - moved.y > home.h // 2 + 1:
        x, y = home.centerx, home.bottom + 3
        near = min(max(x, moved.left + 3), moved.right - 3)
        yield centred(_line(near - x, moved.bottom - y), ((x + near) // 2, (y + moved.bottom) // 2))


@cached(megabytes=1)
def _line(across: int, down: int) -> Surface:
    path = f'<path d="M{-across / 2} {-down / 2}l{across} {down}"'
    strokes = f'{path} stroke="{code(INK)}" stroke-width="3"/>{path} stroke="{code(WHITE)}" stroke-width="1.2"/>'
    return shapes(strokes, around(abs(across) + 4, abs(down) + 4))


def _abridged(words: str, longest: int) -> str:
    """Its end stays, since that is where the members of a squad differ."""
    return words if len(words) <= longest else f"{words[: longest - 4].rstrip()}…{words[-3:].lstrip()}"


def _tags(
    badges: Sequence[tuple[str, bool]], corner: Pixel, projection: Projection, has_words: bool
) -> Iterator[Sprite]:
    """A column of tags that hangs from a corner, the harmful first."""
    shown = sorted(badges, key=lambda badge: not badge[1])
    if len(shown) > _MOST_TAGS:
        rest = shown[_MOST_TAGS - 1 :]
        shown[_MOST_TAGS - 1 :] = [(f"{len(rest)} more", any(harmful for _, harmful in rest))]
    left, top = corner
    for name, harmful in shown:
        words = _abridged(name, _LONGEST_TAG) * has_words
        tag = _tag(words, harmful, projection.type_size(1 / 7, 9, 13))
        yield tag, (left, top)
        top += tag.get_height() - 1


@cached(megabytes=1)
def _tag(words: str, harmful: bool, size: int) -> Surface:
    lettering = text(words, size, WHITE, bold=True)
    height = size + 4 if words else size
    tag = blank((lettering.get_width() + size + (4 if words else 0), height))
    pygame.draw.rect(tag, INK, tag.get_rect(), border_radius=4)
    pygame.draw.rect(tag, _HARM if harmful else _HELP, tag.get_rect().inflate(-2, -2), border_radius=3)
    # The arrow says what the colour says, for those who cannot tell red from green.
    arrow = f'<path transform="scale({size / 4 if harmful else -size / 4})" d="M-1-.8H1L0 1Z" fill="#fff"/>'
    tag.blit(*centred(shapes(arrow, around(size, size)), (size // 2 + bool(words), height // 2)))
    tag.blit(lettering, lettering.get_rect(midleft=(size + 1, height // 2)))
    return tag


@cached(megabytes=1)
def _bar(colour: Colour, width: int, height: int, filled: int) -> Surface:
    bar = blank((width, height))
    pygame.draw.rect(bar, INK, bar.get_rect(), border_radius=2)
    bar.fill((44, 46, 58), (1, 1, width - 2, height - 2))
    # A black side's own colour would pass for the empty part.
    bar.fill(blend(colour, WHITE, 0.15 if max(colour) > 100 else 0.45), (1, 1, filled, height - 2))
    bar.fill(blend(colour, WHITE, 0.55), (1, 1, filled, height // 4))
    return bar


@cached(megabytes=1)
def _sign(drawing: str, size: int) -> Surface:
    sign = shapes(f'<g transform="scale({size / 22})" stroke-linecap="round">{drawing}</g>', around(size, size))
    return sign.subsurface(sign.get_bounding_rect())
