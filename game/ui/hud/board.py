"""The board of the battle screen, with all that it foretells of the order being considered."""

from typing import NamedTuple

from pygame import FRect, Rect, Vector2

from game.board.space import Direction, Spot
from game.draw.camera import Camera
from game.draw.scene import Mark, Scene
from game.engine.foresight.outlooks import Arcs, Outlook
from game.engine.refusals import OUT_OF_RANGE, Refusal
from game.ui import theme
from game.ui.app import App
from game.ui.battle.coach import Coach
from game.ui.battle.commander import Offer
from game.ui.battle.director import Director
from game.ui.battle.pointer import Pointed
from game.ui.canvas import Canvas
from game.ui.effects.sparks import CHEST
from game.ui.hud.advice import draw_blows, with_plan
from game.ui.hud.outlook import draw_tags
from game.ui.hud.prospect import Prospect, board_scene, marked_scene, offer_at, prospect_of
from game.ui.hud.threats import draw_arrow, draw_perils, draw_threats
from game.ui.lens import Lens


class Foretold(NamedTuple):
    """All that is known of what is being pointed at."""

    offer: Offer | Refusal | None = None
    prospect: Prospect | None = None
    outlook: Outlook | None = None
    arcs: Arcs | None = None
    blocker: Spot | None = None


def foretell(director: Director, pointed: Pointed) -> Foretold:
    if (commander := director.commander) is None:
        return Foretold()
    offer, lookout = offer_at(director, pointed), commander.lookout
    prospect, (kind, _, name) = prospect_of(director, offer), pointed.control.partition(" ")
    is_choosing = commander.has_faced and not (prospect or pointed.unit)
    way = (
        Direction(name)
        if kind == "face" and name in [*Direction]
        else commander.final_facing()
        if is_choosing
        else None
    )
    stand = commander.view.spot(commander.unit) if pointed.unit == commander.unit else pointed.spot
    is_a_move = not commander.armed and (stand in commander.reach or pointed.unit == commander.unit)
    target = pointed.unit if pointed.unit and commander.is_target(pointed.unit) else commander.armed and pointed.spot
    # A throw passes over walls, so a block is no reason when a picked command merely falls short.
    falls_short = commander.armed and isinstance(offer, Refusal) and offer.reason == OUT_OF_RANGE
    is_hindered = (isinstance(offer, Refusal) and not falls_short) or bool(prospect and prospect.preview.path)
    return Foretold(
        offer,
        prospect,
        lookout.outlook(stand) if stand and is_a_move else None,
        lookout.arcs(way) if way else None,
        lookout.blocker(target) if target and is_hindered else None,
    )


def indoors(director: Director) -> Spot | None:
    """Where the unit whose move it is stands, since any roof over that is lifted."""
    figure = director.tableau.figures.get(director.tableau.actor or "")
    return Spot(*map(round, figure.at)) if figure else None


def draw_board(
    canvas: Canvas, app: App, lens: Lens, director: Director, coach: Coach, pointed: Pointed, told: Foretold
) -> list[FRect]:
    """Returns where the tags are that a tip must not cover."""
    commander, preview, plan = director.commander, told.prospect and told.prospect.preview, coach.plan
    scene = (
        with_plan(board_scene(director), plan, pointed.spot) if plan else marked_scene(director, preview, pointed.spot)
    )
    danger = commander.lookout.danger() if commander and director.shows_danger and not told.arcs else None
    scene = _with_arcs(scene, told.arcs) if told.arcs else scene
    tags: list[FRect] = []

    def overlay() -> list[Rect]:
        tags.extend(_draw_foretold(canvas, app, lens.camera, director, coach, pointed, told))
        return [*map(canvas.pixels, tags), *director.animator.draw(canvas, lens.camera, app.painter)]

    scene = scene._replace(danger=danger.ground if danger else (), blocker=told.blocker)
    lens.paint(app, canvas, scene, indoors(director), overlay)
    return tags


def _draw_foretold(
    canvas: Canvas, app: App, camera: Camera, director: Director, coach: Coach, pointed: Pointed, told: Foretold
) -> list[FRect]:
    figures, commander, plan = director.animator.figures, director.commander, coach.plan
    if plan:
        draw_blows(canvas.surface, camera, plan, figures)
    if told.blocker and commander:
        (x, y, h), (east, south, top) = figures[commander.unit].centre, told.blocker
        start, end = (Vector2(camera.to_screen(point)) for point in ((x, y, h + CHEST), (east, south, top - 1)))
        draw_arrow(canvas.surface, start, end, theme.BLAST, camera.tile)
    about = (
        director.present.actor if director.is_idle else None,
        pointed.unit,
        pointed.control.removeprefix("windup "),
    )
    draw_threats(canvas.surface, camera, director.present.turns, figures, about)
    previews = [step.preview for step in plan.steps] if plan else [told.prospect and told.prospect.preview]
    tags = draw_perils(canvas, camera, app.painter, [p for each in previews if each for p in each.perils], figures)
    if told.outlook and not plan:
        tags += draw_tags(canvas, camera, told.outlook, figures)
    return tags


def _with_arcs(scene: Scene, arcs: Arcs) -> Scene:
    fan = [Mark(spot, theme.FAN, sign="eye") for spot in arcs.fan]
    return scene._replace(marks=[*fan, *(Mark(spot, theme.BLIND, sign="cross") for spot in arcs.blind)], bands=())
