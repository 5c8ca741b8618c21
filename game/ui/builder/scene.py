"""The builder: the sheet's form or text on the left, what follows from it in the middle, and the character."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path

import pygame
from pygame import Event

from game.engine.foresight.outlooks import Citation
from game.engine.problems import InputError
from game.engine.ruleset import Ruleset
from game.engine.setup import Profile
from game.files import unsaved
from game.files.disk import MEGABYTE, fault, is_file
from game.play.building.reviews import as_read
from game.play.building.workshop import Workshop, rules_of_sheet
from game.rules import RULESETS
from game.ui import theme
from game.ui.app import App
from game.ui.builder import filing
from game.ui.builder.bench import Bench
from game.ui.builder.frame import Command, frame_of
from game.ui.builder.practice import RangeScene
from game.ui.canvas import Canvas, sentence
from game.ui.clipboard import clipboard, put_on_clipboard
from game.ui.focus import Focus
from game.ui.keys import chord_of, command_of
from game.ui.manual.reader import ReaderScene, careers_page
from game.ui.scene import Scene
from game.ui.scenes.dialog import Dialog, Row, problem_dialog

_DRAFTING = 1.0  # seconds between writings of what is unsaved


class BuilderScene(Scene):
    def __init__(
        self,
        app: App,
        rules: Ruleset | None = None,
        path: Path | None = None,
        done: Callable[[Path], object] | None = None,
    ) -> None:
        """With `done` the ruleset is fixed, and the screen closes before `done` is given the saved sheet."""
        self._app, self._done, self.focus = app, done, Focus()
        self._benches: dict[str, Bench] = {}
        """One for each ruleset that has been looked at, so that a change of ruleset loses nothing."""
        self._left = [(place, work) for place, work in unsaved.left_behind() if work.ruleset in RULESETS]
        self._trouble: InputError | None = None
        self._undrafted, self._is_listening = 0.0, False
        self.notice = ("", theme.MUTED)
        if path and rules is None:
            with suppress(InputError):
                rules = rules_of_sheet(path)
        first = self._left[0][1].ruleset if self._left else next(iter(RULESETS))
        self.bench: Bench
        self._turn_to(rules.name if rules else first, recovers=path is None)
        if path:
            try:
                self._bench_for(path).shop.open(path)
                self.bench.begin()
                self._recover(str(path.absolute()))
            except InputError as error:
                self._trouble = error  # it is told once this screen is on the stack

    @property
    def shop(self) -> Workshop:
        return self.bench.shop

    @property
    def takes_text(self) -> bool:  # type: ignore[override]
        return self.bench.is_on_text and self.focus.name is None

    @property
    def is_moving(self) -> bool:
        return self.bench.is_moving

    @property
    def is_precious(self) -> bool:
        return any(bench.shop.is_changed for bench in self._benches.values())

    def _turn_to(self, ruleset: str, recovers: bool = True) -> None:
        self.notice, is_new = ("", theme.MUTED), ruleset not in self._benches
        if is_new:
            self._benches[ruleset] = Bench(self._app, Workshop(RULESETS[ruleset]), self.focus, self._paste_sheet)
        self.bench = self._benches[ruleset]
        if is_new and recovers:
            self._recover()

    def _recover(self, path: str | None = None) -> None:
        own = (each for each in self._left if each[1].ruleset == self.shop.rules.name and path in (None, each[1].path))
        if found := next(own, None):
            self._left.remove(found)
            self.shop.recover(*found)
            self.bench.begin()
            self.notice = "Your unsaved work from last time is back. Undo takes it away.", theme.GOLD

    def _bench_for(self, path: Path) -> Bench:
        """Turn to a file's ruleset. Raises InputError."""
        if (rules := rules_of_sheet(path)) and rules is not self.shop.rules:
            if self._done:
                raise fault(path, f"this is a sheet for {rules.title}; pick one for {self.shop.rules.title}")
            self._turn_to(rules.name, recovers=False)
        return self.bench

    def take_file(self, path: Path) -> bool:
        try:
            shop = self._bench_for(path).shop
        except InputError as error:
            self._app.push(problem_dialog(self._app, error.problems, "This cannot be opened"))
        else:
            filing.unless_precious(self._app, shop, partial(self._take_up, partial(shop.open, path)))
        return True

    def _take_up(self, act: Callable[[], object]) -> None:
        try:
            act()
        except InputError as error:
            self._app.push(problem_dialog(self._app, error.problems, "This cannot be opened"))
        self.notice = "", theme.MUTED
        self.bench.begin()

    def _begin(self, is_random: bool) -> None:
        filing.unless_precious(self._app, self.shop, partial(self._take_up, partial(self.shop.begin, is_random)))

    def _paste_sheet(self, text: str) -> None:
        """Another ruleset's sheet goes to that ruleset's bench."""
        if not text.strip():
            self.notice = "There is no text on the clipboard.", theme.DANGER
            return
        if len(text) <= MEGABYTE:
            text = as_read(text)
            if not (self._done or self.shop.rules.is_sheet(text)):
                owner = next((name for name, rules in RULESETS.items() if rules.is_sheet(text)), self.shop.rules.name)
                self._turn_to(owner, recovers=False)
        if self.bench.change(partial(self.shop.paste, text)):
            self.bench.begin()

    def paste_any_sheet(self) -> None:
        if any(rules.is_sheet(as_read(clipboard()[:MEGABYTE])) for rules in RULESETS.values()):
            self._paste_sheet(clipboard())
        else:
            self.notice = "There is no sheet on the clipboard. Other text can be pasted under Text.", theme.DANGER

    def _copy(self) -> None:
        is_copied = put_on_clipboard(self.shop.text)
        self.notice = (
            ("The sheet is on the clipboard.", theme.MUTED)
            if is_copied
            else ("The clipboard refused it.", theme.DANGER)
        )

    def _saved(self) -> None:
        self.notice = f"Saved in {self.shop.path}", theme.NOTES["good"]

    def _sound_profile(self) -> Profile | None:
        """If there is none, it says why."""
        review = self.shop.review if self.shop.review.text == self.shop.text else self.shop.read()
        if review.reading.profile is None:
            self.bench.update(0)
            self.bench.go_to_next_problem()
            self.notice = "The sheet cannot be read yet. Mend its problems first.", theme.DANGER
        return review.reading.profile

    def _try(self) -> None:
        if profile := self._sound_profile():
            try:
                self._app.push(RangeScene(self._app, self.shop.rules, profile))
            except InputError as error:
                self._app.push(problem_dialog(self._app, error.problems))

    def _take(self, is_saved: bool = False) -> None:
        shop = self.shop
        if self._done is None or self._sound_profile() is None:
            return
        if bar := shop.careers.bar(as_read(shop.text), shop.shelf):
            self._app.push(Dialog(self._app, "This one cannot join", [Row(sentence(bar))]))
        elif shop.own_path and (is_saved or (not shop.is_changed and is_file(shop.own_path))):
            self._app.close(self)
            self._done(shop.own_path)
        else:
            filing.save(self._app, shop, partial(self._take, is_saved=True))

    def _read(self, page: Citation) -> None:
        self._app.push(ReaderScene(self._app, page))

    def _leave(self) -> None:
        if name := next((name for name, each in self._benches.items() if each.shop.is_changed), None):
            self._turn_to(self.shop.rules.name if self.shop.is_changed else name)
            filing.unless_precious(self._app, self.shop, self._leave)
        else:
            self._app.close(self)

    def _commands(self) -> dict[str, Command]:
        app, shop, bench, key = self._app, self.shop, self.bench, self._app.keys.label
        careers = careers_page(shop.rules.name)
        commands = [
            Command("New", "Ctrl+N", partial(self._begin, False), "Begin a new character"),
            Command("Random", "Ctrl+R", partial(self._begin, True), "Draw a legal character at random"),
            Command("Open", "Ctrl+O", partial(filing.choose_sheet, app, shop, self.take_file), "Open a sheet"),
            Command("Save", key("save"), partial(filing.save, app, shop, self._saved), "Save the sheet"),
            Command(
                "Save as",
                "Ctrl+Shift+S",
                lambda: app.push(filing.SaveAsScene(app, shop, self._saved)),
                "Save under another name",
            ),
            Command(
                "Undo",
                key("undo"),
                partial(bench.change, shop.undo),
                "Undo",
                "There is nothing to undo." * (not shop.can_undo),
            ),
            Command(
                "Redo",
                key("redo"),
                partial(bench.change, shop.redo),
                "Redo",
                "There is nothing to redo." * (not shop.can_redo),
            ),
            Command("Copy all", "Ctrl+Shift+C", self._copy, "Copy the whole sheet to the clipboard"),
            Command("Rules", key("rules"), partial(self._read, careers), "Read how characters are made"),
            Command("Back", "Esc", self._leave),
            Command("Try it on the range", "Ctrl+T", self._try),
            *[Command("Save and take", "Ctrl+Return", self._take)] * bool(self._done),
        ]
        return {command.name: command for command in commands}

    def handle(self, event: Event) -> None:
        bench, canvas = self.bench, self._app.canvas
        if event.type == pygame.MOUSEMOTION:
            self.focus.name = None
        elif event.type == pygame.WINDOWFOCUSGAINED:  # back from editing a card file, perhaps
            self.shop.read_again()
        elif event.type == pygame.MOUSEWHEEL:
            if self._app.mouse and frame_of(canvas).middle.collidepoint(canvas.from_pixel(self._app.mouse)):
                bench.verdict.first -= 2 * event.y
            elif bench.is_on_text:
                bench.editor.scroll(-3 * event.y)
            else:
                bench.view.handle(event)
        elif self.takes_text and self._is_listening and bench.type(event):
            self.notice = "", theme.MUTED
        elif event.type == pygame.KEYDOWN:
            self._key(event)

    def _key(self, event: Event) -> None:
        commands, chord = self._commands(), chord_of(event)
        keys = {each.key: each.action for each in commands.values() if each.key.startswith("Ctrl+")}
        keys |= {"F8": self.bench.go_to_next_problem, "Ctrl+C": self._copy, "Ctrl+V": self.paste_any_sheet}
        keys["Ctrl+Enter"] = self._take
        keys["F1"] = partial(self._read, Citation("ways-to-play", "Builders"))
        if (name := command_of(event).title()) in ("Save", "Undo", "Redo", "Rules"):
            commands[name].action()
        elif chord in keys:
            keys[chord]()
        elif event.key == pygame.K_ESCAPE and self.focus.name and self.bench.is_on_text:
            self.focus.name = None
        elif event.key == pygame.K_ESCAPE:
            self._leave()
        elif not self.bench.view.handle(event):
            self.focus.key(self._app.canvas, event.key)
        self._is_listening &= self.takes_text

    def update(self, seconds: float) -> None:
        self._is_listening = self.takes_text  # not before, or the key that led to the text would be typed into it
        self.bench.update(seconds)
        if error := self._trouble:
            self._trouble = None
            self._app.push(problem_dialog(self._app, error.problems, "This cannot be opened"))

    def poll(self, seconds: float) -> bool:
        self._undrafted += seconds
        if self._undrafted < _DRAFTING:
            return False
        self._undrafted, before = 0, self.notice
        self.rest()
        return self.notice != before

    def rest(self) -> None:
        for bench in self._benches.values():
            try:
                bench.shop.keep_draft()
            except InputError as error:
                self.notice = f"No draft is being kept. {error}", theme.DANGER

    def draw(self, canvas: Canvas) -> None:
        frame = frame_of(canvas)
        frame.draw_ground(canvas)
        self.bench.draw(canvas, frame.left.inflate(-32, -28), self.takes_text)
        self.bench.verdict.draw(canvas, frame.middle.inflate(-28, -28), self.shop)
        frame.draw_bars(canvas, self.shop, self._commands(), None if self._done else self._turn_to, self.notice)
        self.bench.verdict.draw_character(canvas, frame.right.inflate(-28, -28), self.shop)
        self.focus.draw_with_reasons(canvas)
