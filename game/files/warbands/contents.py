"""Turns what a warband holds into profiles and battles, and files into what it holds."""

import zlib
from collections.abc import Iterable
from pathlib import Path

from msgspec.structs import replace

from game.engine.battle import Battle
from game.engine.components import Identity, Likeness, Out, SheetText
from game.engine.problems import InputError, Problem
from game.engine.ruleset import CardFile, Ruleset, Shelf
from game.engine.setup import Profile
from game.files import saves
from game.files.cards import is_shipped_cards, shelf_for, shipped_shelf
from game.files.disk import MEGABYTE, fault
from game.files.saves.layout import MEGABYTES
from game.files.sheets import read_sheet, read_sheet_text
from game.files.warbands.layout import Cards, Chapter, Fellow
from game.rules import RULESETS, careers_of


def shelf_with(rules: Ruleset, cards: Iterable[Cards]) -> Shelf:
    return (*shipped_shelf(rules), *(CardFile(each.name, each.text) for each in cards))


def own_cards(rules: Ruleset, *folders: Path) -> tuple[Cards, ...]:
    """Those that a sheet in these folders could name, and that do not come with the game."""
    own = (file for file in shelf_for(rules, *folders) if not is_shipped_cards(file))
    return tuple(Cards(Path(file.name).name, file.text) for file in own)


def profile_of(fellow: Fellow, rules: Ruleset, shelf: Shelf) -> Profile:
    """Raises InputError."""
    profile, problems, _ = read_sheet_text(fellow.sheet, rules, shelf)
    if profile is None:
        raise InputError(*problems)
    likeness = Likeness(fellow.picture)
    return replace(profile, components=tuple(likeness if type(c) is Likeness else c for c in profile.components))


def read_fellow(path: Path, rules: Ruleset) -> Fellow:
    """Raises InputError for a sheet that is broken, or whose character may not join a warband."""
    shelf = shelf_for(rules, path.parent)
    profile, problems, _ = read_sheet(path, rules, shelf)
    if profile is None:
        raise InputError(*problems)
    if any(isinstance(each, Out) for each in profile.components):
        raise fault(path, f"{profile.name} has fallen, and cannot join a warband; choose a sheet of the living")
    text = next(each.text for each in profile.components if isinstance(each, SheetText))
    if bar := careers_of(rules).bar(text, shelf):
        raise InputError(Problem(bar, None, str(path)))
    return Fellow(text, profile.picture)


def packed(battle: Battle) -> bytes:
    return zlib.compress(saves.encode(battle))


def battle_of(chapter: Chapter, path: Path) -> Battle:
    """Raises InputError, naming the warband's file."""
    try:
        text = zlib.decompressobj().decompress(chapter.battle, MEGABYTES * MEGABYTE)
    except zlib.error:
        raise fault(path, f"the battle '{chapter.title[:60]}' is damaged; open an earlier copy of this file") from None
    battle = saves.load(text, path, RULESETS).battle
    if chapter.side not in {
        each.owner for _, has in battle.history.origin.entities for each in has if type(each) is Identity
    }:
        raise fault(path, f"the battle '{chapter.title[:60]}' has no place for the warband; open an earlier copy")
    return battle
