"""The menu: a quick battle, a skirmish, or a scenario and who plays each of its sides."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from random import Random

import pygame
from pygame import Event, FRect

from game.engine.foresight.outlooks import Citation
from game.engine.problems import InputError
from game.files.library import headline
from game.files.resuming import look_back, resumable
from game.files.saves import Save, open_save
from game.files.shipped import is_shipped, shipped_scenarios
from game.files.sources import Kind, kind_of
from game.play.match import HUMAN, SEATS, Match, fresh_dice, seated
from game.play.skirmishing.skirmish import quick_battle
from game.play.watch import Watch
from game.rules import RULESETS, TITLES
from game.ui import theme
from game.ui.app import App
from game.ui.canvas import Canvas
from game.ui.keys import ENTER, chord_of, command_of
from game.ui.lens import Lens
from game.ui.manual.reader import ReaderScene
from game.ui.replay import ReplayScene
from game.ui.scene import Scene
from game.ui.scenes.battle import BattleScene
from game.ui.scenes.browser import FileBrowser
from game.ui.scenes.column import WIDTH, Column, Item
from game.ui.scenes.dialog import Choice, Dialog, Row, problem_dialog
from game.ui.scenes.listings import GROUPS, Listing, Offer, listings_at_hand, paths_at_hand
from game.ui.scenes.offers import MOST_SEATS, draw_offer, draw_problems
from game.ui.scenes.players import House
from game.ui.scenes.settings import SettingsScene
from game.ui.scenes.tutorial import TutorialScene
from game.ui.scenes.watching import WatchScene
from game.ui.skirmish.setup import SetupScene
from game.ui.widgets import after, chooser

_RELISTING = 1.0  # seconds between looks at the player's folder
_STOCK: dict[str, str] = {"": "The map's own"} | {name: f"Stock: {title}" for name, title in TITLES.items()}


class MenuScene(Scene):
    def __init__(self, app: App) -> None:
        self._app = app
        self.listings = [Listing(shipped_scenarios()[0])]
        self._at_hand: set[Path] = set()
        self._unlisted = 0.0
        self.house = House()
        self._unfinished = ""
        self._was_covered = self._is_ready = self._is_baking = False
        self._column = Column(self._press)
        self._setup: SetupScene | None = None
        self.chosen, self._lens = self.listings[0], Lens()

    @property
    def is_moving(self) -> bool:
        return self._is_baking

    def update(self, seconds: float) -> None:
        """Nothing is read until the menu is on top, so a battle that was named on the command line opens sooner."""
        if not self._is_ready:
            self._is_ready, self._unfinished, self.listings = True, _unfinished_title(), listings_at_hand()
            self._at_hand = {listing.path for listing in self.listings}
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
        self._column.first = max(min(self._column.first, index), index - self._column.rows + 1)
        self._lens = Lens()

    def open_file(self, path: Path) -> None:
        """Whatever is open over the menu is closed for it, unless the file cannot be played."""
        self.update(0)
        screens = {Kind.SHEET: self._characters, Kind.CAMPAIGN: self._warbands, Kind.WARBAND: self._warbands}
        if (kind := kind_of(path)) in screens:
            self._app.close_above(self)
            screens[kind](path)
            return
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
        self.update(0)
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

    def _stock(self, ruleset: str) -> None:
        self.chosen.rules = RULESETS.get(ruleset)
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

    def _warbands(self, path: Path | None = None) -> None:
        from game.ui.warband.hall import HallScene  # as with the builder, a battle should not wait for it to load

        self._app.push(hall := HallScene(self._app, self.house))
        if path:
            hall.take_file(path)

    def _characters(self, path: Path | None = None) -> None:
        from game.ui.builder import BuilderScene

        self._app.push(BuilderScene(self._app, path=path))

    def _paste(self) -> None:
        from game.ui.builder import BuilderScene

        self._app.push(builder := BuilderScene(self._app))
        builder.paste_any_sheet()

    def _learn(self) -> None:
        self._app.push(TutorialScene(self._app))

    def _read_rules(self) -> None:
        page = next((name for name, title in TITLES.items() if title == self.chosen.group), "playing")
        self._app.push(ReaderScene(self._app, Citation(page)))

    def _open_settings(self) -> None:
        self._app.push(SettingsScene(self._app))

    def _browse(self) -> None:
        self._app.push(FileBrowser(self._app, self.open_file, "Open a scenario, map, sheet, campaign or save"))

    def intercept(self, event: Event) -> bool:
        """Settings open from every screen. A battle has its own way to them."""
        has_a_way = any(isinstance(scene, BattleScene | SettingsScene) for scene in self._app.scenes)
        if is_wanted := command_of(event) == "settings" and not has_a_way:
            self._open_settings()
        return is_wanted

    def handle(self, event: Event) -> None:
        if event.type == pygame.MOUSEWHEEL:
            self._column.first -= event.y
        elif command_of(event) == "rules":
            self._read_rules()
        elif event.type == pygame.KEYDOWN and chord_of(event) == "Ctrl+V":
            self._paste()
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
            pygame.K_PAGEUP: lambda: self.choose(shown[max(index - self._column.rows, 0)]),
            pygame.K_PAGEDOWN: lambda: self.choose(shown[: index + self._column.rows + 1][-1]),
            pygame.K_b: self._quick_battle,
            pygame.K_c: self._continue,
            pygame.K_h: self._characters,
            pygame.K_w: self._warbands,
            pygame.K_l: self._learn,
            pygame.K_p: self._players,
            pygame.K_s: self._skirmish,
            pygame.K_o: self._browse,
            pygame.K_q: partial(self._app.close, self),
        }
        if key in actions:
            actions[key]()
        elif key == pygame.K_r and self.chosen.is_map:
            self._stock(after(_stock_of(self.chosen), list(_STOCK)))
        elif key == pygame.K_r and offer and offer.kind is Kind.SAVE:
            self._replay()
        elif offer and key == pygame.K_t and offer.turn_orders:
            offer.turn_order = after(offer.turn_order, offer.turn_orders)
        elif offer and 0 <= key - pygame.K_1 < min(len(offer.seats), MOST_SEATS):
            side = list(offer.seats)[key - pygame.K_1]
            if side not in offer.wild:
                offer.seats[side] = after(offer.seats[side], SEATS)

    def draw(self, canvas: Canvas) -> None:
        area, listing, self._is_baking = canvas.area, self.chosen, False
        room = FRect(WIDTH + 22, 12, area.w - WIDTH - 34, area.h - 24)
        if listing.offer:
            self._is_baking = not draw_offer(canvas, self._app, self._lens, room, listing.offer)
        elif listing.problems:
            draw_problems(canvas, room, listing)
        else:
            canvas.box(area, theme.WELL, radius=0)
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
            chooser(canvas, "units", squads, _STOCK, _stock_of(listing), self._stock)
        self._draw_column(canvas)

    def _draw_column(self, canvas: Canvas) -> None:
        chosen = self.chosen
        groups = [
            Item(name, "", partial(self.choose, each), name == chosen.group) for name, each in self._firsts.items()
        ]
        items = [
            Item(each.title, each.summary, partial(self.choose, each), each is chosen, bool(each.problems))
            for each in self.shown
        ]
        self._column.draw(canvas, groups, items, self._unfinished, not self._app.settings.tutorial_done)

    def _press(self, button: str) -> None:
        buttons: dict[str, Callable[[], object]] = {
            "Continue": self._continue,
            "Tutorial": self._learn,
            "Quick Battle": self._quick_battle,
            "Skirmish": self._skirmish,
            "Warbands": self._warbands,
            "Characters": self._characters,
            "Rules": self._read_rules,
            "Settings": self._open_settings,
            "Open a file": self._browse,
            "Quit": partial(self._app.close, self),
        }
        buttons[button]()


def _stock_of(listing: Listing) -> str:
    return listing.rules.name if listing.rules else ""


def _unfinished_title() -> str:
    return headline(path).title if (path := resumable()) else ""
