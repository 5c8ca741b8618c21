"""The dialogs of a battle: its result, a question to a player, a unit's settings, and a typed order."""

from collections.abc import Callable, Sequence
from functools import partial

import pygame
from pygame import Event, FRect

from game.draw.ink import blend
from game.engine.english import capital
from game.engine.showing.panels import Note
from game.engine.steps import AskDie
from game.ui import theme
from game.ui.app import App
from game.ui.battle.director import Director
from game.ui.battle.tableau import Dossier
from game.ui.canvas import Canvas, sentence
from game.ui.hud import log, panel
from game.ui.hud.ribbon import draw_face
from game.ui.keys import erased
from game.ui.scene import Scene
from game.ui.scenes.dialog import Choice, Dialog, Row
from game.ui.scenes.die import DieScene
from game.ui.widgets import legible


def result_dialog(app: App, director: Director, choices: Sequence[Choice], closing_words: str = "") -> Dialog:
    outcome, tableau = director.match.battle.view().outcome, director.tableau
    assert outcome is not None
    when = f"round {tableau.clock.round}"
    rows = [Row(sentence(outcome.why if when in outcome.why else f"{when}: {outcome.why}"), theme.MUTED)]
    for unit in tableau.units.values():
        notes = [panel.text for panel in unit.card.panels if isinstance(panel, Note) and panel.tone == "bad"]
        is_out = tableau.figures[unit.id].out
        state = "out" if is_out else ", ".join(notes) or ("unhurt" if unit.card.health == 1 else "wounded")
        state = ("gone" if unit.card.bearing == "gone" else state) + f"; earned {unit.card.earned}" * bool(
            unit.card.earned
        )
        colour = theme.FAINT if is_out else blend(unit.colour, theme.TEXT, 0.5)
        rows.append(
            Row(
                f"{capital(unit.title)}: {state}",
                colour,
                unit.id,
                partial(_draw_survivor, unit, is_out),
            )
        )
    rows += [Row(closing_words, theme.GOLD)] * bool(closing_words)
    across = 5 if len(choices) == 5 else 4  # none is left alone in a row
    if outcome.winner is None:
        return Dialog(app, "A draw", rows, choices, width=660, across=across)
    title = f"{' and '.join(map(director.match.name_of, outcome.winners))} win{'s' * (len(outcome.winners) == 1)}"
    colour = legible(tableau.colours[outcome.winner])
    return Dialog(app, title, rows, choices, colour=colour, width=660, across=across)


def _draw_survivor(unit: Dossier, is_out: bool, canvas: Canvas, room: FRect) -> None:
    draw_face(canvas, room.move_to(w=room.h), unit, dimmed=is_out)
    bar = FRect(room.x + room.h + 8, room.centery - 4, room.w - room.h - 8, 8)
    canvas.box(bar, theme.WELL, theme.EDGE, 4)
    canvas.box(bar.move_to(w=bar.w * float(unit.card.health) * (not is_out)), unit.colour, radius=4)


def question_dialog(app: App, director: Director) -> Scene:
    """A die; or a reaction, which is a list of answers, or one answer and some typing."""
    decision, options = director.match.battle.decision, director.match.battle.options()
    assert decision is not None
    if isinstance(decision, AskDie):
        return DieScene(app, director, decision)
    buttons = decision.buttons(director.match.battle.view(decision.side))
    choices = [Choice(label, partial(director.give, [order])) for label, order in buttons]
    if decision.takes_typing and decision.unit:
        line = OrderLine(app, decision.unit, director, f"{options[-1].verb()} ")
        choices.insert(len(choices) * (len(choices) > 1), Choice(decision.typing_label, partial(app.push, line)))
    colour = legible(director.tableau.colours[decision.side])
    title = f"{director.match.name_of(decision.side)} decides"
    return Dialog(app, title, [Row(decision.prompt())], choices, colour=colour, width=panel.WIDTH, must_answer=True)


def recap_dialog(app: App, name: str, lines: Sequence[str], watch: Callable[[], object]) -> Dialog:
    rows = [Row(line, theme.GOLD if line.startswith("Round ") else theme.TEXT) for line in lines]
    return Dialog(app, f"Since {name} last looked", rows, (Choice("Go on"), Choice("Watch it", watch)), width=640)


def settings_dialog(app: App, director: Director, focus: int = 0) -> Dialog:
    """The unit's settings. Each button steps one on, and the dialog opens again to show it."""
    commander = director.commander
    assert commander is not None

    def change(index: int) -> None:
        director.change_setting(commander.settings[index])
        app.push(settings_dialog(app, director, index))

    rows = [Row("Each button steps its setting on to the next choice. Changing one is free.", theme.MUTED), Row("")]
    rows += [Row(setting.help, lead=setting.name) for setting in commander.settings]
    choices = [Choice(f"{s.name}: {s.detail}", partial(change, n)) for n, s in enumerate(commander.settings)]
    return Dialog(
        app,
        f"{commander.unit}'s {director.wording.settings.lower()}",
        rows,
        [*choices, Choice("Close")],
        width=780,
        focus=focus,
    )


class OrderLine(Scene):
    """Takes one typed order. A refused one stays, with the reason, to be mended."""

    lies_over = takes_text = True
    keypad_lift = log.CLEARANCE

    def __init__(self, app: App, unit: str, director: Director, begun: str = "") -> None:
        self._app, self._prefix, self._give = app, f"{unit}: ", director.type_order
        self._units = {known.casefold() for known in director.tableau.units}
        self._typed, self.refusal = begun, ""

    def handle(self, event: Event) -> None:
        if event.type == pygame.TEXTINPUT:
            self._typed = (self._typed + event.text).lstrip("/ ")[:200]
        elif event.type != pygame.KEYDOWN:
            return
        elif (left := erased(self._typed, event)) is not None:
            self._typed = left
        elif event.key in (pygame.K_RETURN, pygame.K_KP_ENTER):
            self.refusal = self._give(self._typed if self._names_a_unit() else self._prefix + self._typed) or ""
            if not self.refusal:
                self._app.close(self)
        elif event.key == pygame.K_ESCAPE:
            self._app.close(self)

    def _names_a_unit(self) -> bool:
        """Any other line is for the unit in hand, so the referee's orders cannot be slipped in here."""
        unit, colon, _ = self._typed.partition(":")
        return bool(colon) and unit.strip().casefold() in self._units

    def draw(self, canvas: Canvas) -> None:
        box = FRect(0, 0, 620, 96).move_to(center=(canvas.area.centerx - 150, canvas.area.bottom - 246))
        canvas.hotspot("outside", canvas.area, partial(self._app.close, self))
        canvas.hotspot("order line", box)
        canvas.box(box, theme.TIP, theme.GOLD, 8)
        prefix = canvas.label(self._prefix, (box.x + 14, box.y + 24), 17, theme.GOLD, bold=True)
        canvas.label(self._typed[-56:] + "|", prefix.midright, 17, width=box.right - prefix.right - 14)
        hint = sentence(self.refusal) if self.refusal else "Enter gives the order, and Esc goes back."
        canvas.paragraph(hint, (box.x + 14, box.y + 44), box.w - 28, 12, theme.DANGER if self.refusal else theme.MUTED)
