"""A warband between battles. Every change is saved at once."""

import secrets
from collections.abc import Sequence
from contextlib import suppress
from functools import lru_cache
from itertools import count
from pathlib import Path
from typing import Self

from msgspec.structs import replace

from game.engine.careers import Company
from game.engine.dice import mix
from game.engine.problems import InputError, Problem
from game.engine.ruleset import Ruleset
from game.engine.setup import Profile
from game.engine.showing.forms import Change, Form
from game.engine.showing.panels import Card
from game.files import home
from game.files.campaigns import Campaign
from game.files.disk import fault, is_file, make_folder, write_whole
from game.files.warbands.contents import own_cards, profile_of, read_fellow, shelf_with
from game.files.warbands.layout import LONGEST_NAME, MOST_MEMBERS, Cards, Fellow, Warband
from game.files.warbands.ledger import Ledger, OvertakenError, own_warbands
from game.play.building.proving import panel_of
from game.play.skirmishing.fairness import strength_of
from game.rules import RULESETS, careers_of


class Camp:
    def __init__(self, ledger: Ledger, band: Warband) -> None:
        self.ledger, self.rules = ledger, RULESETS[band.ruleset]
        self.careers = careers_of(self.rules)
        self.failure = ""
        """Why the latest change was not saved. The next one tries again."""
        self._take(band)

    @classmethod
    def found(cls, name: str, rules: Ruleset) -> Self:
        band = Warband(" ".join(name.split())[:LONGEST_NAME], rules.name, secrets.randbits(32), cards=own_cards(rules))
        camp = cls(Ledger.new(band.name), band)
        camp.keep(band)
        return camp

    @classmethod
    def set_out(cls, name: str, campaign: Campaign) -> Self:
        camp = cls.found(name, campaign.rules)
        camp.keep(replace(camp.band, fellows=campaign.fellows, cards=campaign.cards, journey=campaign.journey))
        return camp

    @classmethod
    def open(cls, path: Path) -> Self:
        """A file from elsewhere is copied to the player's folder, where battles can find it. Raises InputError."""
        ledger = Ledger(path)
        band = ledger.read()
        if ledger.is_own:
            return cls(ledger, band)
        for own in map(Ledger, own_warbands()):
            with suppress(InputError):
                if own.read() == band:
                    return cls(own, band)
        camp = cls(Ledger.new(band.name), band)
        camp.keep(band)
        return camp

    def refresh(self) -> None:
        """Read the file again, which a battle's end may have changed. Raises InputError."""
        self._take(self.ledger.read())

    def _take(self, band: Warband) -> None:
        shelf = shelf_with(self.rules, band.cards)
        self.profiles: list[Profile] = [profile_of(fellow, self.rules, shelf) for fellow in band.fellows]
        self.glances = [_glance(self.rules, profile) for profile in self.profiles]
        self.band, self.shelf = band, shelf

    def keep(self, band: Warband, must_save: bool = False) -> None:
        """Raises InputError, with nothing changed, if a sheet would not read, or if it `must_save` and cannot."""
        earlier = self.band
        self._take(band)
        try:
            self.ledger.write(band)
            self.failure = ""
        except InputError as error:
            self.failure = str(error)
            if must_save:
                self._take(earlier)
            if isinstance(error, OvertakenError):
                with suppress(InputError):
                    self._take(self.ledger.read())
            if must_save:
                raise

    @property
    def seed(self) -> int:
        return mix(self.band.seed, self.band.changes)

    @property
    def marchers(self) -> list[int]:
        return [place for place, fellow in enumerate(self.band.fellows) if not fellow.rests]

    def strength(self, places: Sequence[int]) -> int:
        return sum(strength_of(self.rules, self.profiles[place]) for place in places)

    def form(self, place: int | None) -> Form[Company]:
        """A member's, or everyone's."""
        if place is None:
            return self.careers.camp(self.band.company, self.shelf, self.seed)
        return self.careers.tent(self.band.company, place, self.shelf, self.seed)

    def apply(self, change: Change[Company]) -> None:
        self._change(self.band.with_company(change.subject))

    def recruit(self, path: Path) -> None:
        """Raises InputError."""
        self._welcome(read_fellow(path, self.rules), own_cards(self.rules, path.parent))

    def recruit_at_random(self) -> None:
        self._welcome(Fellow(self.careers.random_sheet(self.shelf, self.seed)), ())

    def _welcome(self, fellow: Fellow, cards: Sequence[Cards]) -> None:
        if len(self.band.fellows) >= MOST_MEMBERS:
            raise InputError(Problem(f"a warband has at most {MOST_MEMBERS} members; dismiss one first"))
        self._change(replace(self.band, fellows=(*self.band.fellows, fellow), cards=self._cards_with(cards)))
        *names, name = (profile.name for profile in self.profiles)
        if name in names:
            with suppress(InputError):
                self.rename(len(names), next(each for n in count(2) if (each := f"{name} {n}") not in names))

    def rename(self, place: int, name: str) -> None:
        """Raises InputError."""
        fellow, old = self.band.fellows[place], self.profiles[place]
        sheet = self.careers.renamed(fellow.sheet, self.shelf, old.name, name := " ".join(name.split()))
        new = self.rules.read_sheet(sheet, self.shelf).profile
        if new is None or new.name.casefold() != name.casefold():
            mend = "try another, or copy the sheet out and edit it"
            raise InputError(Problem(f"the sheet of {old.name} does not read with the name '{name}'; {mend}"))
        self._change(self.band.with_company(self.band.company.with_sheet(place, sheet)))

    def dismiss(self, place: int) -> None:
        self._regroup([fellow for other, fellow in enumerate(self.band.fellows) if other != place])

    def promote(self, place: int) -> None:
        """To the front, where goals look for a leader."""
        fellows = list(self.band.fellows)
        self._regroup([fellows.pop(place), *fellows])

    def switch_resting(self, place: int) -> None:
        fellows = list(self.band.fellows)
        fellows[place] = replace(fellows[place], rests=not fellows[place].rests)
        self._regroup(fellows)

    def take_up(self, campaign: Campaign) -> None:
        """In place of any other. A warband with no members takes the campaign's own. Raises InputError."""
        if campaign.rules is not self.rules:
            raise InputError(Problem(f"this campaign plays {campaign.rules.title}; choose one of {self.rules.title}"))
        fellows, cards = self.band.fellows or campaign.fellows, self._cards_with(campaign.cards)
        self._change(replace(self.band, fellows=fellows, cards=cards, journey=campaign.journey))

    def copy_out(self, place: int) -> Path:
        """Write a member's sheet among the player's units, under a name that is free. Raises InputError."""
        folder, stem = home.home() / home.UNITS, home.file_stem(self.profiles[place].name, "unit")
        paths = (folder / f"{stem}{f'-{number}' * (number > 1)}{self.careers.suffix}" for number in range(1, 1000))
        if (path := next((path for path in paths if not is_file(path)), None)) is None:
            raise fault(folder, f"it holds too many sheets called {stem}; remove some")
        make_folder(folder)
        write_whole(path, self.band.fellows[place].sheet.encode())
        return path

    def _cards_with(self, cards: Sequence[Cards]) -> tuple[Cards, ...]:
        """An edited file comes after its old self, so that its cards win and none that a member holds is lost."""
        return (*(each for each in self.band.cards if each not in cards), *cards)

    def _regroup(self, fellows: Sequence[Fellow]) -> None:
        self._change(replace(self.band, fellows=tuple(fellows)))

    def _change(self, band: Warband) -> None:
        if self.band.is_afield:
            raise InputError(Problem(f"{band.name} is in a battle; finish it, or concede it, first"))
        self.keep(replace(band, changes=band.changes + 1))


@lru_cache(maxsize=2 * MOST_MEMBERS)
def _glance(rules: Ruleset, profile: Profile) -> Card:
    return panel_of(rules, profile)[0]
