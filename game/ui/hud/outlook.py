"""How a tile would stand with each enemy: a table in the side panel, and tags at the enemies' feet."""

from collections import Counter
from collections.abc import Mapping
from fractions import Fraction
from functools import lru_cache

import pygame
from pygame import FRect, Rect, Surface

from game.draw.cache import cached
from game.draw.camera import Camera
from game.draw.ink import blank
from game.draw.markings.zones import HINDRANCE
from game.draw.scene import Colour, Figure
from game.draw.symbols.emblems import emblem
from game.draw.text import text
from game.engine.english import listed
from game.engine.foresight.outlooks import Blow, Outlook
from game.engine.showing.panels import percent
from game.ui import theme
from game.ui.battle.lookout import Danger
from game.ui.battle.tableau import Dossier
from game.ui.canvas import Canvas
from game.ui.hud.tips import Line
from game.ui.widgets import legible

_GIVEN, _TAKEN, _HINDERED = (126, 94, 26), (150, 38, 38), (92, 58, 156)
_NAME, _ROW, _HEADING, _TAG = 70, 33, 50, 16
_INDENT, _REMARK, _SMALL = 15, 14, 10
_MOST_NAMED, _FEWEST_TRICKS = 6, 2


def points(harm: Fraction) -> str:
    return f"{float(harm):.{0 if harm >= 10 else 1}f}".removesuffix(".0")


def outlook_lines(outlook: Outlook) -> list[Line]:
    """In brief, for beside the pointer."""
    strikes, threats = len(outlook.strikes), outlook.threats
    lines = [Line(f"You could hit {strikes or 'nobody'}", theme.GOLD if strikes else theme.MUTED, bold=bool(strikes))]
    if tricked := {blow.unit for blow in outlook.tricks}:
        lines.append(Line(f"You could hinder {len(tricked)}", theme.GOLD))
    if threats:
        harm = points(sum((blow.harm for blow in threats), Fraction()))
        lines.append(Line(f"{len(threats)} could hit you, for about {harm}", theme.DANGER, bold=True))
        worst, whose = threats[0], f"Worst: {threats[0].unit}'s" if len(threats) > 1 else "With"
        share = f", for about {points(worst.harm)}" * (len(threats) > 1)
        lines.append(Line(f"{whose} {worst.means}, {percent(worst.chance)} to harm{share}", size=11))
        ways = Counter(filter(None, map(_way, threats)))
        lines += [
            Line(f"{count} of them {way}" if len(threats) > 1 else way.capitalize(), size=11)
            for way, count in ways.items()
        ]
    if hinderers := {blow.unit for blow in outlook.hindrances}:
        lines.append(
            Line(f"{len(hinderers)} could hinder you" + ", but none harm you" * (not threats), HINDRANCE, bold=True)
        )
    elif not threats:
        lines.append(Line("No known enemy could hit you", theme.NOTES["good"]))
    return lines


def danger_lines(danger: Danger | None) -> list[Line]:
    """What the overlay does not say for itself."""
    if danger is None:
        return []
    lines = [Line(f"Violet rings: only {' or '.join(danger.fringe_kinds)}", HINDRANCE)] * bool(danger.fringe_kinds)
    if danger.boundless:
        lines.append(Line("Not marked, since no tile is out of range", theme.DANGER, bold=True))
    for words, units in danger.boundless.items():
        named = (
            units if len(units) <= _MOST_NAMED else [*units[: _MOST_NAMED - 1], f"{len(units) - _MOST_NAMED + 1} more"]
        )
        lines.append(Line(f"{words}: {listed(named)}", theme.TEXT))
    return lines


def _way(blow: Blow) -> str:
    if blow.must_sprint:
        return "after a sprint"
    return "at any range" if blow.is_boundless else "if it comes this way" * blow.is_stray


def _remarks(outlook: Outlook, enemy: str, most: int) -> list[Line]:
    """Under an enemy's row: how its blow gets there, any spell besides, up to so many hindrances, and one's own."""
    lines = [Line(f"{blow.means}, {_way(blow)}") for blow in outlook.threats if blow.unit == enemy and _way(blow)]
    lines += [Line(f"Or {blow.means}, {_way(blow)}: {_odds(blow)}") for blow in outlook.lesser if blow.unit == enemy]
    own = [blow for blow in outlook.hindrances if blow.unit == enemy]
    for blow in own[:most]:
        odds = percent(blow.chance) + f", {percent(blow.kill)} to kill" * bool(blow.kill)
        sprint = " after a sprint" * blow.must_sprint
        lines.append(Line(f"{blow.means}{sprint}, {odds}: {blow.does}", HINDRANCE))
    if rest := own[most:]:
        lines.append(Line(f"Also {_chances(rest)}", HINDRANCE))
    if tricks := [blow for blow in outlook.tricks if blow.unit == enemy]:
        lines.append(Line(f"You could hinder it: {_chances(tricks[: max(most, _FEWEST_TRICKS)])}", theme.GOLD))
    return lines


def _chances(blows: list[Blow]) -> str:
    return listed([f"{blow.means} {percent(blow.chance)}" for blow in blows])


def _rows(canvas: Canvas, room: FRect, outlook: Outlook, enemies: list[str]) -> list[tuple[str, list[Line]]]:
    """The enemies that fit, each with its remarks. Hindrances are cut short before any enemy is left out."""

    def wrapped(enemy: str, most: int) -> list[Line]:
        lines = _remarks(outlook, enemy, most)
        return [each._replace(words=row) for each in lines for row in canvas.wrap(each.words, room.w - _INDENT, _SMALL)]

    for most in (len(outlook.hindrances) + len(outlook.tricks), 1):
        rows, left = [], room.h - _HEADING
        for enemy in enemies:
            lines = wrapped(enemy, most)
            left -= _ROW + _REMARK * len(lines)
            if left < _REMARK * (enemy != enemies[-1]):  # a line is kept to say how many more there are
                break
            rows.append((enemy, lines))
        else:
            break
    return rows


def draw_outlook(canvas: Canvas, room: FRect, outlook: Outlook, units: Mapping[str, Dossier]) -> None:
    canvas.box(room.move_to(h=1), theme.EDGE, radius=0)
    canvas.label("FROM THIS TILE", (room.x, room.y + 15), 10, theme.GOLD, bold=True)
    strikes, threats = ({blow.unit: blow for blow in blows} for blows in (outlook.strikes, outlook.threats))
    blows = (*outlook.threats, *outlook.hindrances, *outlook.strikes, *outlook.tricks)
    if not (enemies := [*dict.fromkeys(blow.unit for blow in blows)]):
        canvas.paragraph(
            "No enemy is in range, and none that you know of could reach you.", (room.x, room.y + 28), room.w
        )
        return
    key = canvas.label("chance · mean harm", (room.right, room.y + 15), 10, theme.MUTED, anchor="midright")
    if any(blow.must_move for blow in outlook.threats):
        key = canvas.label("walks first", (key.x - 10, key.centery), 10, theme.MUTED, anchor="midright")
        canvas.picture(emblem("boot", round(13 * canvas.scale)), FRect(key.x - 15, key.y, 14, key.h))
    width = (room.w - _NAME) / 2
    given, taken = (FRect(room.x + _NAME + column * width, room.y + 28, width - 2, 18) for column in range(2))
    for cell, name, words in ((given, "sword", "You hit"), (taken, "shield", "Hits you")):
        canvas.picture(emblem(name, round(16 * canvas.scale)), cell.move_to(w=18))
        canvas.label(words, (cell.x + 21, cell.centery), 11, theme.MUTED, bold=True)
    rows, top = _rows(canvas, room, outlook, enemies), room.y + _HEADING
    for enemy, remarks in rows:
        canvas.crest(units[enemy].colour, (room.x + 6, top + 15))
        canvas.label(enemy, (room.x + _INDENT, top + 15), 12, legible(units[enemy].colour), bold=True, width=_NAME - 17)
        _draw_blow(canvas, given.move_to(y=top, h=_ROW - 2), strikes.get(enemy), _GIVEN)
        _draw_blow(canvas, taken.move_to(y=top, h=_ROW - 2), threats.get(enemy), _TAKEN)
        top += _ROW
        for line in remarks:
            canvas.label(line.words, (room.x + _INDENT, top + 5), _SMALL, line.colour)
            top += _REMARK
    if rest := len(enemies) - len(rows):
        canvas.label(f"{rest} more, tagged on the board", (room.x, top + 6), 11, theme.MUTED)


def _draw_blow(canvas: Canvas, cell: FRect, blow: Blow | None, colour: Colour) -> None:
    canvas.box(cell, colour if blow else theme.WELL, radius=4)
    if blow is None:
        canvas.label("no", cell.center, 11, theme.FAINT, anchor="center")
        return
    note = f"{percent(blow.kill)} to kill" if blow.kill else blow.means
    if blow.must_move:
        canvas.picture(emblem("boot", round(13 * canvas.scale)), FRect(cell.x + 1, cell.y + 1, 15, 15))
    canvas.label(
        _odds(blow), (cell.centerx + 5 * blow.must_move, cell.y + 9), 12, bold=True, anchor="center", width=cell.w - 16
    )
    canvas.label(note, (cell.centerx, cell.y + 22), 10, anchor="center", width=cell.w - 4)


@lru_cache(maxsize=256)
def _odds(blow: Blow) -> str:
    return f"{percent(blow.chance)} · {points(blow.harm)}"


def draw_tags(canvas: Canvas, camera: Camera, outlook: Outlook, figures: Mapping[str, Figure]) -> list[FRect]:
    """Each has one figure, the mean harm or a hindrance's chance, as room is short. Returns where they are."""
    tagged = [(words, colour, figures[unit].centre) for unit, words, colour in _tags(outlook) if unit in figures]
    places: list[Rect] = []
    for (words, colour, _), (x, y) in zip(tagged, camera.all_to_screen(tuple(tag[2] for tag in tagged)), strict=True):
        picture = _tag(words, colour, canvas.scale)
        place = picture.get_rect(midtop=(x, y + 4 * canvas.scale))
        while (other := place.collidelist(places)) >= 0:
            place.top = places[other].bottom + 1
        places.append(place)
        canvas.surface.blit(picture, place)
    return [FRect(canvas.from_pixel(place.topleft), canvas.from_pixel(place.size)) for place in places]


@lru_cache(maxsize=4)
def _tags(outlook: Outlook) -> list[tuple[str, str, Colour]]:
    """An enemy that could do no harm has its worst hindrance instead."""
    given = [(blow.unit, points(blow.harm), _GIVEN) for blow in outlook.strikes]
    taken = {blow.unit: (blow.unit, percent(blow.chance), _HINDERED) for blow in reversed(outlook.hindrances)}
    return [*given, *(taken | {blow.unit: (blow.unit, points(blow.harm), _TAKEN) for blow in outlook.threats}).values()]


@cached(megabytes=2)
def _tag(words: str, colour: Colour, scale: float) -> Surface:
    lettering, height = text(words, round(11 * scale), theme.TEXT, True), round(_TAG * scale)
    tag = blank((lettering.width + height * 3 // 2, height))
    pygame.draw.rect(tag, theme.WELL, tag.get_rect(), border_radius=height // 3)
    pygame.draw.rect(tag, colour, tag.get_rect().inflate(-2, -2), border_radius=height // 3)
    tag.blit(emblem("sword" if colour == _GIVEN else "shield", height - 2), (height // 8, 1))
    tag.blit(lettering, lettering.get_rect(midleft=(height * 6 // 5, height // 2)))
    return tag
