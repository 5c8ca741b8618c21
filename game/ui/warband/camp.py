"""The camp: the roster on the left, and beside it the fire, the whole band's form or one member's."""

from collections.abc import Callable, Mapping
from functools import partial
from pathlib import Path

import pygame
from pygame import Event, FRect

from game.campaign.camp import Camp
from game.campaign.foes import mustering
from game.campaign.homecoming import battle_of_camp, call_back, camp_of, come_home
from game.draw.backdrop import backdrop
from game.engine.battle import Battle
from game.engine.careers import Company
from game.engine.english import counted
from game.engine.foresight.outlooks import Citation
from game.engine.showing.forms import Change, Form
from game.files.campaigns import load_campaign
from game.files.sources import Kind, kind_of
from game.play.effort import Effort
from game.play.match import Match, seated
from game.ui import theme
from game.ui.app import App
from game.ui.canvas import Canvas, below, line_height
from game.ui.forms import FormView, draw_character, draw_figures
from game.ui.keys import command_of
from game.ui.lens import Lens
from game.ui.manual.reader import ReaderScene, careers_page
from game.ui.scenes.battle import BattleScene
from game.ui.scenes.dialog import Dialog, Row, confirmation
from game.ui.scenes.players import House
from game.ui.warband import offers
from game.ui.warband.fireside import draw_fireside, draw_lines
from game.ui.warband.founding import RenamingScene
from game.ui.warband.march import EpisodeScene, ForayScene
from game.ui.warband.page import Page
from game.ui.warband.roster import FIRE, WIDTH, Place, draw_roster
from game.ui.warband.tidings import Tidings
from game.ui.widgets import grid, panel

_CHARACTER, _FIGURES, _BAND, _BAND_FORM, _MOST_NEWS = 286, 196, 560, 400, 8
_GLIMPSE = 300


class CampScene(Page):
    def __init__(self, app: App, camp: Camp, house: House) -> None:
        super().__init__(app)
        self.camp, self._house, self._tidings = camp, house, Tidings(app)
        self.place: Place = FIRE
        self.view = FormView[Company](app, self._apply, self.focus)
        self.news: tuple[str, ...] = ()
        """What came of the last thing done here."""
        self._form: tuple[object, Form[Company]] = None, Form(())
        self._is_away, self._lens = False, Lens()
        self._foes = Effort(mustering(camp.rules))

    def open(self) -> None:
        """A warband that is in a battle goes back to it."""
        self._app.push(self)
        if not self.camp.band.is_afield:
            return
        if (save := battle_of_camp(self.camp)) is None:
            call_back(self.camp)
            self.news = ("Their last battle has no save here, so they are back as they left.",)
        elif save.battle.decision is None:
            come_home(self.camp, save.battle)
        else:
            self._sit(Match(save.battle, seated(save.battle, save.sitting.seats), sitting=save.sitting))

    def _play(self, match: Match) -> None:
        self._app.close_above(self)
        self._sit(self._house.seat(match))

    def _sit(self, match: Match) -> None:
        self._is_away, scene = True, BattleScene(self._app, match)
        scene.is_binding = True
        self._app.push(scene)

    def update(self, seconds: float) -> None:
        """One who leaves a battle unfinished leaves its camp too, unless no order was given."""
        if self._is_away:
            self._app.close(self)
            if self.attempt(self.camp.refresh) and not (self.camp.band.is_afield and battle_of_camp(self.camp)):
                CampScene(self._app, self.camp, self._house).open()
        self.view.update(seconds)

    def work(self, seconds: float) -> None:
        self._foes.spend(seconds)

    @property
    def is_moving(self) -> bool:
        return self.view.is_moving

    def go_to(self, place: Place) -> None:
        self.place, self.news = place, ()
        self.view.turn_to(self.view.page)

    def _apply(self, change: Change[Company]) -> None:
        if self.attempt(partial(self.camp.apply, change)):
            self.news = change.news

    def _recruit(self) -> None:
        self._app.push(offers.recruiting(self._app, self.camp, self._welcome))

    def _welcome(self, path: Path | None) -> None:
        """With None, a random character."""
        if self.attempt(partial(self.camp.recruit, path) if path else self.camp.recruit_at_random):
            self._app.close_above(self)
            self.go_to(len(self.camp.profiles) - 1)

    def take_file(self, path: Path) -> bool:
        if kind_of(path) is Kind.CAMPAIGN:
            self._take_up(path)
        else:
            self._welcome(path)
        return True

    def _take_up(self, path: Path) -> None:
        def begin() -> None:
            if self.attempt(lambda: self.camp.take_up(load_campaign(path))):
                self._app.close_above(self)
                self.go_to(FIRE)

        if self.camp.band.chapter and (journey := self.camp.band.journey):
            self._ask(f"Give up {journey.name}?", "The members stay as they are.", "Give it up", begin)
        else:
            begin()

    def _ask(self, title: str, words: str, deed: str, action: Callable[[], object]) -> None:
        self._app.push(confirmation(self._app, title, words, deed, action))

    def _skirmish(self) -> None:
        self.attempt(lambda: self._app.push(ForayScene(self._app, self.camp, self._play)))

    def _campaign(self) -> None:
        if self.camp.band.chapter:
            self.attempt(lambda: self._app.push(EpisodeScene(self._app, self.camp, self._play)))
        else:
            self._app.push(offers.campaigns(self._app, self.camp, self._take_up))

    def _read_rules(self) -> None:
        self._app.push(ReaderScene(self._app, careers_page(self.camp.rules.name)))

    def shortcuts(self) -> Mapping[int, Callable[[], object]]:
        keys = {pygame.K_r: self._recruit, pygame.K_s: self._skirmish, pygame.K_c: self._campaign}
        return keys | {pygame.K_RETURN: self._next_step}

    @property
    def _next_step(self) -> Callable[[], None]:
        return self._recruit if not self.camp.marchers else self._campaign if self.camp.band.chapter else self._skirmish

    def handle(self, event: Event) -> None:
        if (command := command_of(event)) == "rules":
            self._read_rules()
        elif command == "help":
            self._app.push(ReaderScene(self._app, Citation("ways-to-play", "The camp")))
        elif not (self._tidings if self.place == FIRE else self.view).handle(event):
            super().handle(event)

    def draw(self, canvas: Canvas) -> None:
        area, camp = canvas.area, self.camp
        room = FRect(WIDTH + 22, 12, area.w - WIDTH - 34, area.h - 24)
        if isinstance(self.place, int) and self.place >= len(camp.profiles):
            self.place = FIRE
        if self.place == FIRE:
            self._tidings.draw(canvas, room, camp, self.news)
        elif isinstance(self.place, int):
            self._draw_tent(canvas, room, self.place)
        else:
            self._draw_band(canvas, room)
        foot = draw_roster(canvas, FRect(12, 12, WIDTH, room.h), camp, self.place, self.go_to)
        self._draw_buttons(canvas, foot)
        if camp.failure:
            banner = below(room, room.bottom - 60)
            canvas.box(banner, theme.TIP, theme.DANGER)
            draw_lines(canvas, banner.inflate(-24, -14), [(f"Not saved. {camp.failure}", theme.DANGER)], 12)
        self.focus.draw(canvas)

    def _draw_buttons(self, canvas: Canvas, room: FRect) -> None:
        recruit, skirmish, campaign, last = grid(room, 1, 4, 5)
        lit, tip = self._next_step, "Nobody is ready to march." * (not self.camp.marchers)
        canvas.button("Recruit", recruit, self._recruit, key="R", chosen=lit == self._recruit)
        canvas.button(
            "Skirmish", skirmish, self._skirmish, key="S", chosen=lit == self._skirmish, enabled=not tip, tip=tip
        )
        label = "The next battle" if self.camp.band.chapter else "Take up a campaign"
        canvas.button("Campaign", campaign, self._campaign, label, key="C", chosen=lit == self._campaign)
        rules, back = grid(last, 2, 1, 5)
        canvas.button("Rules", rules, self._read_rules, key=canvas.keys.label("rules"))
        canvas.button("Back", back, partial(self._app.close, self), key="Esc")

    def _draw_band(self, canvas: Canvas, room: FRect) -> None:
        box, form = room.move_to(x=room.right - _BAND, w=_BAND), self._form_of(None)
        stage = room.move_to(w=box.x - room.x - 10)
        draw_fireside(canvas, self._app, self._lens, stage, self.camp.profiles, self.camp.glances)
        unseen = canvas.unseen()
        most = self._draw_page(unseen, box)
        height = min(_BAND_FORM, self.view.height(canvas, most.w, form) + 8)
        box.h -= max(0, most.bottom - draw_figures(unseen, below(most, most.y + height + 8), form))
        inside = self._draw_page(canvas, box)
        self.view.draw(canvas, page := inside.move_to(h=height), form)
        draw_figures(canvas, below(inside.move_to(h=most.h), page.bottom + 8), form)

    def _draw_tent(self, canvas: Canvas, room: FRect, member: int) -> None:
        """A short page leaves the camp in sight beneath it."""
        box, form = room.move_to(w=room.w - _CHARACTER - 10), self._form_of(member)
        short, unseen = box.move_to(h=box.h - _GLIMPSE), canvas.unseen()
        fitting = self._draw_page(unseen, short)
        figures = draw_figures(unseen, box.move_to(y=0, w=_FIGURES), form)
        if max(figures, self.view.height(canvas, fitting.w - _FIGURES - 22, form)) <= fitting.h:
            stage, box = below(box, short.bottom), short
            draw_fireside(canvas, self._app, self._lens, stage, self.camp.profiles, self.camp.glances)
        else:
            canvas.surface.blit(backdrop(canvas.surface.size))
        inside = self._draw_page(canvas, box)
        self.view.draw(canvas, inside.move_to(w=inside.w - _FIGURES - 22), form)
        draw_figures(canvas, inside.move_to(x=inside.right - _FIGURES, w=_FIGURES), form)
        self._draw_member(canvas, room.move_to(x=room.right - _CHARACTER, w=_CHARACTER), member)

    def _form_of(self, member: int | None) -> Form[Company]:
        if self._form[0] != (key := (self.camp.band, member)):
            self._form = key, self.camp.form(member)
        return self._form[1]

    def _draw_page(self, canvas: Canvas, box: FRect) -> FRect:
        """A panel with any news at its foot. Returns the room above that."""
        panel(canvas, box)
        room, words = box.inflate(-28, -28), " ".join(self.news)
        if not words:
            return room
        rows = min(_MOST_NEWS, len(canvas.wrap(words, room.w - 20, 12)))
        news = below(room, room.bottom - rows * line_height(12) - 13)
        canvas.box(news, theme.WELL, theme.GOLD)
        if draw_lines(canvas, news.inflate(-20, -12), [(words, theme.GOLD)], 12):
            canvas.hotspot("news", news, partial(self._app.push, Dialog(self._app, "News", [*map(Row, self.news)])))
        return room.move_to(h=room.h - news.h - 8)

    def _draw_member(self, canvas: Canvas, box: FRect, place: int) -> None:
        camp, room, fellow = self.camp, box.inflate(-24, -28), self.camp.band.fellows[place]
        panel(canvas, box)
        upper, lower = grid(below(room, room.bottom - 64), 1, 2, 5)
        rests, lead, rename, copy, dismiss = *grid(upper, 2, 1, 5), *grid(lower, 3, 1, 5)
        tip = "One who stays in camp does not fight."
        canvas.button(
            "Stay in camp", rests, partial(self._do, camp.switch_resting, place), chosen=fellow.rests, tip=tip
        )
        tip = "The first member takes the leader's part in a goal."
        canvas.button("Lead", lead, partial(self._lead, place), chosen=not place, tip=tip)
        canvas.button("Rename", rename, partial(self._rename, place))
        tip = "Write this sheet, as it stands, among your units."
        canvas.button("Copy out", copy, partial(self._do, self._copy_out, place), tip=tip)
        canvas.button("Dismiss", dismiss, partial(self._dismiss, place))
        record = f"Strength {camp.strength([place])} · {counted(fellow.battles, 'battle')}"
        canvas.label(record, (room.centerx, rests.y - 14), 12, theme.MUTED, anchor="center")
        draw_character(canvas, room.move_to(h=room.h - 92), camp.rules, camp.profiles[place])

    def _do(self, action: Callable[[int], object], place: int) -> None:
        self.attempt(partial(action, place))

    def _lead(self, place: int) -> None:
        if self.attempt(partial(self.camp.promote, place)):
            self.place = 0

    def _rename(self, place: int) -> None:
        def rename(name: str) -> None:
            self.attempt(partial(self.camp.rename, place, name))

        self._app.push(RenamingScene(self._app, self.camp.profiles[place].name, rename))

    def _copy_out(self, place: int) -> None:
        self.news = (f"Written to {self.camp.copy_out(place)}",)

    def _dismiss(self, place: int) -> None:
        def dismiss() -> None:
            self.go_to(FIRE)
            self._do(self.camp.dismiss, place)

        words = "This cannot be undone. Copy the sheet out first if you want to keep it."
        self._ask(f"Dismiss {self.camp.profiles[place].name}?", words, "Dismiss", dismiss)


def way_home(app: App, battle: Battle) -> Callable[[], None] | None:
    """Count a finished battle for its warband, if it has one. Returns what opens the camp."""
    if (camp := camp_of(battle)) is None:
        return None
    come_home(camp, battle)

    def to_camp() -> None:
        earlier = next((scene for scene in app.scenes if isinstance(scene, CampScene)), None)
        app.close(earlier or next(scene for scene in app.scenes if isinstance(scene, BattleScene)))
        CampScene(app, camp, earlier._house if earlier else House()).open()

    return to_camp
