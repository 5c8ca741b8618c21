"""What the screen says about the battle, copied from one side's view.

The battle is ahead of the screen while events are being played, so the panels draw from this copy.
"""

from collections.abc import Mapping
from typing import NamedTuple

from game.board.blocks import Board
from game.board.space import Direction
from game.draw.scene import Colour, Figure, Scene
from game.draw.still import colours_of, figure_of, scenery_of
from game.engine.battle import Battle
from game.engine.components import Clock, Hidden, Identity
from game.engine.goals import goal_lines
from game.engine.mechanics.fog import FOG
from game.engine.orders import Face
from game.engine.reading.naming import name_key, short_forms
from game.engine.showing.panels import BodyDiagram, Card, Phases, Turn
from game.engine.view import View


class Dossier(NamedTuple):
    id: str
    name: str
    side: str
    colour: Colour
    facing: Direction
    card: Card
    picture: bytes = b""

    @property
    def own_names(self) -> list[str]:
        """If its id was made of its sheet's name, the forms of that name, each with any number that the id has."""
        forms, number = short_forms(self.name), self.id.rpartition(" ")[2]
        for ending in ("", f" {number}" * number.isdigit()):
            if name_key(self.id) in (name_key(form + ending) for form in forms[:2]):
                return [form + ending for form in forms]
        return []

    @property
    def kind(self) -> str:
        """What it is, unless its id says as much."""
        if self.card.became:
            return f"now {self.card.became}"
        return "" if self.own_names else self.name

    @property
    def title(self) -> str:
        """The side stands apart, since it is named for a colour, and so may the unit be."""
        return f"{self.kind} ({self.side})" if self.kind else self.side

    @property
    def diagram(self) -> BodyDiagram | None:
        return self.card.diagram

    @property
    def takes_aim(self) -> bool:
        return self.diagram is not None and self.diagram.takes_aim


class Tableau(NamedTuple):
    title: str
    clock: Clock
    round_limit: int | None
    goals: list[str]
    board: Board
    scenery: Scene
    """The board with what lies on it besides units: last-seen markers, clouds and marked areas."""
    colours: dict[str, Colour]
    figures: dict[str, Figure]
    units: dict[str, Dossier]
    turns: list[Turn]
    side: str | None
    """The side deciding, if the battle goes on."""
    actor: str | None
    phases: Phases | None
    has_facing: bool
    """Whether the way that a unit faces is the player's concern."""
    has_unseen: bool
    """Whether an enemy may be out of sight. Under fog it always may, as one may have been summoned there."""


def dossier_of(view: View, figure: Figure, card: Card) -> Dossier:
    unit = figure.id
    return Dossier(
        unit, view.get(unit, Identity).name, view.controller(unit), figure.colour, figure.facing, card, figure.picture
    )


def tableau_of(
    battle: Battle, viewer: str | None, actor: str | None, players: Mapping[str, str] | None = None
) -> Tableau:
    rules, view = battle.rules, battle.view(viewer)
    cards = {unit: rules.card(view, unit) for unit in view.known_units()}
    figures = {unit: figure_of(view, unit, card) for unit, card in cards.items()}
    units = {unit: dossier_of(view, figures[unit], card) for unit, card in cards.items()}
    actor = actor if actor in units else None
    return Tableau(
        title=view.setup.name,
        clock=view.clock,
        round_limit=view.setup.round_limit,
        goals=goal_lines(view, viewer, players),
        board=view.board,
        scenery=scenery_of(view)._replace(
            unwatched=rules.unwatched(view, viewer) if rules.unwatched and viewer else ()
        ),
        colours=colours_of(view),
        figures=figures,
        units=units,
        turns=rules.coming(view),
        side=battle.decision.side if battle.decision else None,
        actor=actor,
        phases=rules.phases(view, actor) if actor else None,
        has_facing=Face in rules.verbs,
        has_unseen=bool(view.each(Hidden) or (viewer and FOG in view.setup.options)),
    )
