"""The menu: a quick battle, a skirmish, or a scenario and who plays each of its sides."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from random import Random

import pygame
from pygame import Event, FRect

from game.engine.outlooks import Citation
from game.engine.problems import InputError
from game.engine.ruleset import Ruleset
from game.files.autosaves import look_back, resumable
from game.files.library import headline
from game.files.saves import Save, open_save
from game.files.shipped import is_shipped
from game.files.sources import Kind
from game.play.match import HUMAN, SEATS, Match, fresh_dice, seated
from game.play.skirmish import quick_battle
from game.play.watch import Watch
from game.rules import RULESETS
from game.ui import theme
from game.ui.app import App
from game.ui.canvas import Canvas
from game.ui.keys import ENTER, command_of
from game.ui.lens import Lens
from game.ui.manual.reader import ReaderScene
from game.ui.replay import ReplayScene
from game.ui.scene import Scene
from game.ui.scenes.battle import BattleScene
from game.ui.scenes.browser import FileBrowser
from game.ui.scenes.dialog import Choice, Dialog, Row, problem_dialog
from game.ui.scenes.listings import GROUPS, Listing, Offer, listings_at_hand, paths_at_hand
from game.ui.scenes.offers import MOST_SEATS, draw_offer, draw_problems
from game.ui.scenes.players import House
from game.ui.scenes.settings import SettingsScene
from game.ui.scenes.tutorial import TutorialScene
from game.ui.scenes.watching import WatchScene
from game.ui.skirmish.setup import SetupScene
from game.ui.widgets import after, chooser, grid, heading, panel, scrollbar

_COLUMN, _ROW, _TAB = 368, 34, 28
_RELISTING = 1.0  # seconds between looks at the player's folder
_STOCK: dict[Ruleset | None, str] = {None: "The map's own"}
_STOCK |= {rules: f"Stock: {rules.title}" for rules in RULESETS.values()}


class MenuScene(Scene):
    def __init__(self, app: App) -> None:
        self._app = app
        self.listings = listings_at_hand()
        self._at_hand = {listing.path for listing in self.listings}
        self._unlisted = 0.0
        self.house = House()
        self._unfinished = _unfinished_title()
        self._was_covered = False
        self._first, self._rows = 0, 1
        self._setup: SetupScene | None = None
        self.choose(self.listings[0])

    @property
    def shown(self) -> list[Listing]:
        """Those of the chosen one's group."""
        return [listing for listing in self.listings if listing.group == self.chosen.group]

    @property
    def _firsts(self) -> dict[str, Listing]:
        """The first of each group that has any."""
        firsts = {listing.group: listing for listing in reversed(self.listings)}
        return {group: firsts[group] for group in GROUPS if group in firsts}

    def choose(self, listing: Listing) -> None:
        listing.read()
        self.chosen = listing
        index = self.shown.index(listing)
        self._first = max(min(self._first, index), index - self._rows + 1)
        self._lens = Lens()

    def open_file(self, path: Path) -> None:
        """Whatever is open over the menu is closed for it, unless the file cannot be played."""
        listing = Listing(path)
        listing.read()
        if listing.offer:
            self._app.close_above(self)
            self._list(listing)
        if problems := listing.offer.warnings if listing.offer else listing.problems:
            self._app.push(problem_dialog(self._app, problems))

    def take_file(self, path: Path) -> bool:
        if any(scene.is_precious for scene in self._app.scenes):
            choices = Choice("Keep playing"), Choice("Open it", partial(self.open_file, path))
            self._app.push(
                Dialog(self._app, f"Open {path.name}?", [Row("You can come back to this battle under Saves.")], choices)
            )
        else:
            self.open_file(path)
        return True

    def poll(self, seconds: float) -> bool:
        """Keep the list and the picture in step with the disk."""
        if self._app.scenes[-1] is not self:
            self._was_covered = True
            return False
        if self._was_covered:
            self._was_covered, self._unlisted = False, _RELISTING
        if is_edited := self.chosen.trail.is_stale():
            self.choose(self.chosen)
        self._unlisted += seconds
        if self._unlisted < _RELISTING:
            return is_edited
        self._unlisted, before, paths = 0.0, self._at_hand, paths_at_hand()
        self._at_hand = set(paths)
        if self._at_hand != before:
            self._unfinished = _unfinished_title()
        known = {each.path: each for each in self.listings}
        opened = [each for each in self.listings if each.path not in before | self._at_hand]
        listed = [known.get(path) or Listing(path) for path in paths]
        self.listings = sorted([*listed, *opened], key=lambda each: GROUPS.index(each.group))
        if self.chosen not in self.listings:
            self.choose(self.listings[0])
        return is_edited or before != self._at_hand

    def _list(self, listing: Listing) -> None:
        listings = [*(other for other in self.listings if other.path != listing.path), listing]
        self.listings = sorted(listings, key=lambda each: GROUPS.index(each.group))
        self.choose(listing)

    def start(self) -> None:
        self.choose(self.chosen)  # a broken file may have been mended
        try:
            if (offer := self.chosen.offer) is None:
                raise InputError(*self.chosen.problems)
            if offer.kind is Kind.SAVE:
                self._sit(offer.resume())
            elif is_shipped(offer.path):
                self._play(Match.begin(offer.begin, offer.seats))
            else:
                self._watch(offer)
        except InputError as error:
            self._app.push(problem_dialog(self._app, error.problems))

    def _watch(self, offer: Offer) -> None:
        watch = Watch(offer.scenario, fresh_dice(), list(offer.seats.values()))
        if (match := watch.reload(thorough=False)) is None:
            raise InputError(*watch.problems)
        WatchScene(self._app, watch, offer.path.name, is_eager=False).open(self.house.seat(match))

    def _stock(self, rules: Ruleset | None) -> None:
        self.chosen.rules = rules
        self.choose(self.chosen)

    def _play(self, match: Match) -> None:
        self._sit(self.house.seat(match))

    def _sit(self, match: Match) -> None:
        self._app.push(BattleScene(self._app, match))

    def _continue(self) -> None:
        path, save, passed_over = look_back()
        if save is None:
            self._unfinished = ""
        elif passed_over:
            rows = [*(Row(str(each), theme.MUTED) for each in passed_over), Row(f"The newest that opens is {path}")]
            choices = Choice("Go on from that", partial(self._resume, save)), Choice("Back")
            self._app.push(Dialog(self._app, "The last save cannot be opened", rows, choices, width=860))
        else:
            self._resume(save)

    def _resume(self, save: Save) -> None:
        battle, sitting = save
        self._sit(Match(battle, seated(battle, sitting.seats), sitting=sitting))

    def _replay(self) -> None:
        try:
            self._app.push(ReplayScene(self._app, *open_save(self.chosen.path), self._sit))
        except InputError as error:
            self._app.push(problem_dialog(self._app, error.problems))

    def _players(self) -> None:
        if (offer := self.chosen.offer) and offer.kind is not Kind.SAVE:
            self.house.edit(
                self._app, {side: offer.colours[side] for side in offer.seats if offer.seats[side] == HUMAN}
            )

    def _quick_battle(self) -> None:
        chance = Random()
        self._play(quick_battle(chance.choice(list(RULESETS.values())), chance).begin())

    def _skirmish(self) -> None:
        self._setup = self._setup or SetupScene(
            self._app, self._play, lambda path: self._list(Listing(path)), self.house
        )
        self._app.push(self._setup)

    def _learn(self) -> None:
        self._app.push(TutorialScene(self._app))

    def _read_rules(self) -> None:
        page = next((name for name, rules in RULESETS.items() if rules.title == self.chosen.group), "playing")
        self._app.push(ReaderScene(self._app, Citation(page)))

    def _open_settings(self) -> None:
        self._app.push(SettingsScene(self._app))

    def _browse(self) -> None:
        self._app.push(FileBrowser(self._app, self.open_file, "Open a scenario, map or save"))

    def handle(self, event: Event) -> None:
        if event.type == pygame.MOUSEWHEEL:
            self._first -= event.y
        elif action := {"rules": self._read_rules, "settings": self._open_settings}.get(command_of(event)):
            action()
        elif event.type == pygame.KEYDOWN:
            self._key(event.key)

    def _key(self, key: int) -> None:
        offer, shown, firsts = self.chosen.offer, self.shown, self._firsts
        index = shown.index(self.chosen)
        actions: dict[int, Callable[[], object]] = {
            **dict.fromkeys(ENTER, self.start),
            pygame.K_UP: lambda: self.choose(after(self.chosen, self.listings, -1)),
            pygame.K_DOWN: lambda: self.choose(after(self.chosen, self.listings)),
            pygame.K_LEFT: lambda: self.choose(firsts[after(self.chosen.group, list(firsts), -1)]),
            pygame.K_RIGHT: lambda: self.choose(firsts[after(self.chosen.group, list(firsts))]),
            pygame.K_PAGEUP: lambda: self.choose(shown[max(index - self._rows, 0)]),
            pygame.K_PAGEDOWN: lambda: self.choose(shown[: index + self._rows + 1][-1]),
            pygame.K_b: self._quick_battle,
            pygame.K_c: self._continue,
            pygame.K_l: self._learn,
            pygame.K_p: self._players,
            pygame.K_s: self._skirmish,
            pygame.K_o: self._browse,
            pygame.K_q: partial(self._app.close, self),
        }
        if key in actions:
            actions[key]()
        elif key == pygame.K_r and self.chosen.is_map:
            self._stock(after(self.chosen.rules, list(_STOCK)))
        elif key == pygame.K_r and offer and offer.kind is Kind.SAVE:
            self._replay()
        elif offer and key == pygame.K_t and offer.turn_orders:
            offer.turn_order = after(offer.turn_order, offer.turn_orders)
        elif offer and 0 <= key - pygame.K_1 < min(len(offer.seats), MOST_SEATS):
            side = list(offer.seats)[key - pygame.K_1]
            if side not in offer.wild:
                offer.seats[side] = after(offer.seats[side], SEATS)

    def draw(self, canvas: Canvas) -> None:
        area, listing = canvas.area, self.chosen
        room = FRect(_COLUMN + 22, 12, area.w - _COLUMN - 34, area.h - 24)
        if listing.offer:
            draw_offer(canvas, self._app.painter, self._lens, room, listing.offer)
        else:
            draw_problems(canvas, room, listing)
        start = FRect(room.right - 234, room.bottom - 58, 220, 46)
        ready = listing.offer is not None
        canvas.button("Start", start, self.start, "Start" if ready else "Try again", key="Enter", chosen=ready)
        beside = FRect(start.x - 140, start.y, 132, start.h)
        if listing.offer and listing.offer.kind is Kind.SAVE:
            canvas.button("Replay", beside, self._replay, key="R")
        elif listing.offer:
            canvas.button("Players", beside, self._players, key="P")
        if listing.is_map:
            squads = FRect(room.right - 234, 22, 220, 32)
            canvas.label("R", (squads.x - 70, squads.centery), 10, theme.FAINT)
            canvas.label("Units", (squads.x - 56, squads.centery), 15, theme.MUTED, bold=True)
            chooser(canvas, "units", squads, _STOCK, listing.rules, self._stock)
        self._draw_column(canvas, FRect(12, 12, _COLUMN, area.h - 24))

    def _draw_column(self, canvas: Canvas, column: FRect) -> None:
        room = column.inflate(-40, -36)
        panel(canvas, column)
        canvas.label("Highground", (room.x, room.y + 20), 40, theme.GOLD, bold=True)
        if self._unfinished:
            rect, label = FRect(room.x, room.y + 48, room.w, 30), f"Continue {self._unfinished}"
            canvas.button("Continue", rect, self._continue, label, key="C", chosen=True)
        else:
            canvas.label("Tabletop tactics on layered maps", (room.x + 2, room.y + 58), 14, theme.MUTED)
        quick, skirmish = grid(FRect(room.x, room.y + 122, room.w, 38), 2, 1, 6)
        is_new = not (self._app.settings.tutorial_done or self._unfinished)
        label = "New here? Play the tutorial" if is_new else "Tutorial"
        canvas.button("Tutorial", FRect(room.x, room.y + 84, room.w, 32), self._learn, label, key="L", chosen=is_new)
        canvas.button("Quick Battle", quick, self._quick_battle, key="B")
        canvas.button("Skirmish", skirmish, self._skirmish, key="S")
        heading(canvas, "Scenarios", room.x, quick.bottom + 16)
        canvas.label("Arrows", (room.right, quick.bottom + 22), 10, theme.FAINT, anchor="midright")
        top = self._draw_groups(canvas, FRect(room.x, quick.bottom + 36, room.w, 0)) + 12
        self._draw_listings(canvas, FRect(room.x, top, room.w, room.bottom - top - 70))
        rules, settings, browse, leave = grid(FRect(room.x, room.bottom - 66, room.w, 66), 2, 2, 6)
        canvas.button("Rules", rules, self._read_rules, key=canvas.keys.label("rules"))
        canvas.button("Settings", settings, self._open_settings, key=canvas.keys.label("settings"))
        canvas.button("Open a file", browse, self._browse, key="O")
        canvas.button("Quit", leave, partial(self._app.close, self), key="Q")

    def _draw_groups(self, canvas: Canvas, room: FRect) -> float:
        """Returns their bottom."""
        firsts = self._firsts
        rows = -(-len(firsts) // 2)
        room.h = rows * _TAB - 4
        canvas.box(room.inflate(8, 8), theme.WELL, radius=9)
        for cell, (group, first) in zip(grid(room, 2, rows), firsts.items(), strict=False):
            hovered, is_open = (
                canvas.hotspot(f"group {group}", cell, partial(self.choose, first)),
                group == self.chosen.group,
            )
            if is_open or hovered:
                canvas.box(cell, theme.BUTTON_CHOSEN if is_open else theme.BUTTON, theme.GOLD if is_open else None)
            canvas.label(
                group, cell.center, 13, theme.TEXT if is_open else theme.MUTED, bold=True, anchor="center", width=cell.w
            )
        return room.bottom

    def _draw_listings(self, canvas: Canvas, room: FRect) -> None:
        shown, self._rows = self.shown, int(room.h // _ROW)
        first = self._first = max(0, min(self._first, len(shown) - self._rows))
        for number, listing in enumerate(shown[first : first + self._rows]):
            rect = FRect(room.x, room.y + number * _ROW, room.w, _ROW - 4)
            canvas.button(listing.title, rect, partial(self.choose, listing), "", chosen=listing is self.chosen)
            words, tone = ("Has problems", theme.DANGER) if listing.problems else (listing.summary, theme.MUTED)
            summary = canvas.label(words, (rect.right - 10, rect.centery), 11, tone, anchor="midright")
            canvas.label(listing.title, (rect.x + 10, rect.centery), 14, bold=True, width=summary.x - rect.x - 16)
        track = FRect(room.right + 6, room.y, 6, self._rows * _ROW - 4)
        scrollbar(canvas, track, first, self._rows, len(shown), partial(setattr, self, "_first"))


def _unfinished_title() -> str:
    return headline(path).title if (path := resumable()) else ""
