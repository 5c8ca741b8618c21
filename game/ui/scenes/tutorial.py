"""A first battle, with a card that teaches one thing at a time. It never refuses an order, so no one gets stuck."""

from typing import Literal

import msgspec
from pygame import Event, FRect

from game.engine.dice import Dice
from game.engine.events import Attacked
from game.engine.orders import End, Face, Move, Order
from game.files.shipped import TUTORIAL
from game.play.match import HUMAN, Match
from game.play.opening import open_named
from game.ui import theme
from game.ui.app import App
from game.ui.canvas import Canvas, line_height
from game.ui.hud.screen import field_of
from game.ui.keys import BINDINGS, command_of
from game.ui.scenes.battle import BattleScene

_SEED = 22
"""With it, the pupil moves first."""
_SEATS = {"blue": HUMAN, "red": "easy"}
_WIDTH, _SIZE, _PADDING = 400, 13, 14
_ORDERS: dict[str, type[Order]] = {"moved": Move, "faced": Face, "ended": End}


class Lesson(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    title: str
    text: str
    lights: str = ""
    until: Literal["", "in range", "attacked", "escaped", "faced", "ended", "read", "won"] = ""


class TutorialScene(BattleScene):
    closing_words = "That is the tutorial. From the main menu, try The Courtyard, or a Quick Battle in any ruleset."

    def __init__(self, app: App) -> None:
        super().__init__(app, Match.begin(lambda: open_named(TUTORIAL / "tutorial.toml", Dice(_SEED)).battle, _SEATS))
        text = (TUTORIAL / "lessons.toml").read_bytes()
        self.lessons = msgspec.toml.decode(text, type=dict[str, list[Lesson]])["lesson"]
        self.place = self._orders = self._entries = 0

    @property
    def lesson(self) -> Lesson | None:
        return self.lessons[self.place] if self.place < len(self.lessons) else None

    def go_to(self, place: int) -> None:
        battle = self.match.battle
        self.place, self._orders, self._entries = max(0, place), len(battle.history.orders), len(battle.log)

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if not self.director.is_idle:
            return
        if outcome := self.match.battle.view().outcome:
            self.go_to(len(self.lessons))
            if outcome.winner in self.match.people and not self._app.settings.tutorial_done:
                self._app.settings.tutorial_done = True
                self._app.keep_settings()
        elif self.lesson:
            self._keep_up()

    def _keep_up(self) -> None:
        """Whoever runs ahead is not called back, nor told to end a move that has only begun."""
        tasks = [lesson.until for lesson in self.lessons]
        task, shot = next(n for n in range(self.place, len(tasks)) if tasks[n]), tasks.index("attacked")
        if self.place <= shot and self._has_done("attacked"):
            self.go_to(shot + 1)
        elif self._has_done(tasks[task]):
            is_known = tasks[task + 1] == "ended" and self._has_given(End, 0)
            self.go_to(task + 1 + is_known)

    def _has_done(self, task: str) -> bool:
        battle = self.match.battle
        if task == "in range":
            return self._has_done("moved") and bool(self.director.commander and self.director.commander.targets())
        if task == "attacked":
            attackers = (each.event.unit for each in battle.log[self._entries :] if isinstance(each.event, Attacked))
            return any(unit and battle.view().controller(unit) in self.match.people for unit in attackers)
        if task == "escaped":
            is_stuck = self.director.commander is not None and not self.director.commander.reach
            return is_stuck or self._has_done("moved") or self._has_done("ended")
        if task in _ORDERS:
            return self._has_given(_ORDERS[task], self._orders)
        return task == "read" and self.log.opened is not None

    def _has_given(self, kind: type[Order], since: int) -> bool:
        given = (each.line for each in self.match.battle.history.orders[since:] if each.side in self.match.people)
        return any(line.partition(":")[2].split()[:1] == [kind.verb()] for line in given)

    def handle(self, event: Event) -> None:
        if self.lesson and command_of(event) == "next_unit":  # the pupil has only one
            self.go_to(self.place + 1)
        else:
            super().handle(event)

    def draw(self, canvas: Canvas) -> None:
        self.reserved = self._card(canvas, self.lesson) if self.lesson else None
        super().draw(canvas)

    def draw_beside(self, canvas: Canvas) -> None:
        if (lesson := self.lesson) is None or (box := self.reserved) is None:
            return
        lit = [spot.rect for spot in canvas.hotspots if lesson.lights and spot.name.startswith(lesson.lights)]
        if lit and not self.log.is_open:
            for margin in (6, 8, 10):
                canvas.box(
                    lit[0].unionall(lit).inflate(margin, margin), (*theme.LESSON, 8), theme.LESSON, 6 + margin / 2
                )
        room = box.inflate(-2 * _PADDING, -2 * _PADDING)
        canvas.hotspot("lesson", box)
        canvas.box(box, theme.TIP[:3], theme.LESSON, 10)
        canvas.label(lesson.title, (room.x, room.y + 9), 17, theme.LESSON, bold=True, width=room.w - 190)
        forth, back = FRect(room.right - 74, room.y - 4, 74, 25), FRect(room.right - 132, room.y - 4, 54, 25)
        count = f"{self.place + 1} of {len(self.lessons)}"
        canvas.label(count, (back.x - 8, back.centery), 11, theme.MUTED, anchor="midright")
        label = "Hide" if lesson is self.lessons[-1] else "Skip" if lesson.until else "Next"
        key = canvas.keys.label("next_unit")
        canvas.button("Next lesson", forth, lambda: self.go_to(self.place + 1), label, key=key, chosen=not lesson.until)
        why = "Back\nThis is the first lesson." * (not self.place)
        canvas.button("Last lesson", back, lambda: self.go_to(self.place - 1), "Back", enabled=not why, tip=why)
        canvas.paragraph(_worded(canvas, lesson), (room.x, room.y + 26), room.w, _SIZE)

    def _card(self, canvas: Canvas, lesson: Lesson) -> FRect:
        rows = canvas.wrap(_worded(canvas, lesson), _WIDTH - 2 * _PADDING, _SIZE)
        card = FRect(0, 0, _WIDTH, len(rows) * line_height(_SIZE) + 2 * _PADDING + 22)
        return card.move_to(topright=field_of(canvas).move(0, 4).topright)


def _worded(canvas: Canvas, lesson: Lesson) -> str:
    return lesson.text.format_map({command: canvas.keys.label(command) for command in BINDINGS})
