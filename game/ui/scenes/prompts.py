"""The dialogs of a battle: its result, a question to a player, the keys, and a typed order."""

from collections.abc import Callable, Sequence
from functools import partial

import pygame
from pygame import Event, FRect

from game.engine.panels import Note
from game.ui import theme
from game.ui.app import App, Scene
from game.ui.canvas import Canvas, sentence
from game.ui.director import Director
from game.ui.scenes.dialog import Choice, Dialog, Row

_HELP = {
    "Click a tile": "Move there; its number is the MP you would have left. Hold Shift for a tile behind a figure.",
    "Click an enemy": "Attack with the last weapon and aim. Click a part of its diagram to aim there.",
    "Right click": "Show a unit's body without attacking, or put a command back.",
    "Arrows, Enter": "Move the cursor, and act on what is under it. U picks another floor.",
    "Tab": "The next target in range. N picks the next unit, in team turns.",
    "1 to 9": "Pick a command.",
    "Q, E": "Aim at the part before or after.",
    "R": "Repeat the last attack.",
    "F": "Turn to the next facing.",
    "Space": "End the move, facing the nearest enemy unless you chose.",
    "O": "Say whether the unit's Passive commands fire always, never, or when you are asked.",
    "/": "Type an order, such as: move 3,4 via 2,2",
    "Drag, W A S D": "Pan. The wheel, + and - zoom, and C shows the whole board.",
    "V": "Switch between the isometric view and the top view, where small corner numbers are heights.",
    "L": "Open the log. The wheel, Page Up and Page Down scroll it.",
    "Esc": "Put a command back, or open the menu.",
}


def help_dialog(app: App) -> Dialog:
    return Dialog(app, "How to play", [Row(words, lead=keys) for keys, words in _HELP.items()], width=720)


def result_dialog(app: App, director: Director, choices: Sequence[Choice]) -> Dialog:
    outcome, tableau = director.match.battle.view().outcome, director.tableau
    assert outcome is not None
    rows = [Row(f"Round {tableau.clock.round}: {outcome.why}.", theme.MUTED), Row("")]
    for unit in tableau.units.values():
        notes = [panel.text for panel in unit.card.panels if isinstance(panel, Note) and panel.tone == "bad"]
        is_out = tableau.figures[unit.id].out
        state = "out" if is_out else ", ".join(notes) or ("unhurt" if unit.card.health == 1 else "wounded")
        colour = theme.FAINT if is_out else theme.blend(unit.colour, theme.TEXT, 0.5)
        rows.append(Row(f"{unit.side.title()} {unit.name}: {state}", colour, unit.id))
    if outcome.winner is None:
        return Dialog(app, "A draw", rows, choices)
    title = f"{' and '.join(side.title() for side in outcome.winners)} win{'s' * (len(outcome.winners) == 1)}"
    return Dialog(app, title, rows, choices, colour=theme.blend(tableau.colours[outcome.winner], theme.TEXT, 0.3))


def question_dialog(app: App, director: Director) -> Dialog:
    """A reaction or a die: any decision that is a list of answers, or one answer and some typing."""
    decision, options = director.match.battle.decision, director.match.battle.options()
    assert decision is not None
    listed = options[:1] if decision.takes_typing else options
    choices = [Choice(order.arguments().title(), partial(director.give, [order])) for order in listed]
    if decision.takes_typing and decision.unit:
        line = OrderLine(app, decision.unit, director.type_order, f"{options[-1].verb()} ")
        choices.insert(0, Choice("Enter a change", partial(app.push, line)))
    colour = theme.blend(director.tableau.colours[decision.side], theme.TEXT, 0.3)
    title = f"{decision.side.title()} decides"
    return Dialog(app, title, [Row(decision.prompt())], choices, colour=colour, width=420, must_answer=True)


def settings_dialog(app: App, director: Director, focus: int = 0) -> Dialog:
    """The unit's standing orders. Each button steps one on, and the dialog opens again to show it."""
    commander = director.commander
    assert commander is not None

    def change(index: int) -> None:
        director.change_setting(commander.settings[index])
        app.push(settings_dialog(app, director, index))

    rows = [Row("Each happens always, only when you say so at the time, or never.", theme.MUTED), Row("")]
    rows += [Row(setting.help, lead=setting.name) for setting in commander.settings]
    choices = [Choice(f"{s.name}: {s.detail}", partial(change, n)) for n, s in enumerate(commander.settings)]
    return Dialog(app, f"{commander.unit}'s reactions", rows, [*choices, Choice("Close")], width=780, focus=focus)


class OrderLine(Scene):
    """Takes one typed order. A refused one stays, with the reason, to be mended."""

    lies_over = True

    def __init__(self, app: App, unit: str, give: Callable[[str], str | None], begun: str = "") -> None:
        """`give` returns the reason if the order is refused."""
        self._app, self._prefix, self._give = app, f"{unit}: ", give
        self._typed, self.refusal = begun, ""

    def handle(self, event: Event) -> None:
        if event.type == pygame.TEXTINPUT:
            self._typed = (self._typed + event.text).lstrip("/ ")[:200]
        elif event.type != pygame.KEYDOWN:
            return
        elif event.key == pygame.K_BACKSPACE:
            self._typed = self._typed[:-1]
        elif event.key in (pygame.K_RETURN, pygame.K_KP_ENTER):
            self.refusal = self._give(self._typed if ":" in self._typed else self._prefix + self._typed) or ""
            if not self.refusal:
                self._app.close(self)
        elif event.key == pygame.K_ESCAPE:
            self._app.close(self)

    def draw(self, canvas: Canvas) -> None:
        box = FRect(0, 0, 620, 96).move_to(center=(canvas.area.centerx - 150, canvas.area.bottom - 200))
        canvas.hotspot("outside", canvas.area, partial(self._app.close, self))
        canvas.hotspot("order line", box)
        canvas.box(box, theme.TIP, theme.GOLD, 8)
        prefix = canvas.label(self._prefix, (box.x + 14, box.y + 24), 17, theme.GOLD, bold=True)
        canvas.label(self._typed[-56:] + "|", prefix.midright, 17, width=box.right - prefix.right - 14)
        hint = sentence(self.refusal) if self.refusal else "Enter gives the order, and Esc goes back."
        canvas.paragraph(hint, (box.x + 14, box.y + 44), box.w - 28, 12, theme.DANGER if self.refusal else theme.MUTED)
