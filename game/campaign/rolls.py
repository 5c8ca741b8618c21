"""Warbands and campaigns at a glance, for a list of them. Reading one never fails."""

from pathlib import Path
from typing import NamedTuple

from game.engine.english import counted
from game.engine.problems import InputError, Problem
from game.engine.setup import Profile
from game.files.campaigns import Campaign, campaign_paths, load_campaign
from game.files.disk import fault
from game.files.sources import Kind, identify
from game.files.warbands.contents import profile_of, shelf_with
from game.files.warbands.layout import Journey
from game.files.warbands.ledger import Ledger, own_warbands
from game.rules import RULESETS


class Entry(NamedTuple):
    path: Path
    title: str
    ruleset: str = ""
    summary: str = ""
    about: str = ""
    profiles: tuple[Profile, ...] = ()
    journey: Journey | None = None
    campaign: Campaign | None = None
    """Of a campaign's file."""
    problems: tuple[Problem, ...] = ()
    is_afield: bool = False


def entries_at_hand() -> list[Entry]:
    return [*map(read_entry, own_warbands()), *map(read_entry, campaign_paths())]


def read_entry(path: Path) -> Entry:
    try:
        kind = Kind.WARBAND if Ledger(path).is_own else identify(path).kind
        if kind not in (Kind.WARBAND, Kind.CAMPAIGN):
            raise fault(path, f"this is a {kind}, not a warband or a campaign; open it from the menu")
        return _warband(path) if kind is Kind.WARBAND else campaign_entry(path)
    except InputError as error:
        return Entry(path, path.stem, problems=error.problems)


def campaign_entry(path: Path) -> Entry:
    rules, journey, fellows, cards, _ = campaign = load_campaign(path)
    profiles = tuple(profile_of(fellow, rules, shelf_with(rules, cards)) for fellow in fellows)
    summary = f"Campaign · {rules.title} · {counted(len(journey.chapters), 'battle')}"
    return Entry(path, journey.name, rules.title, summary, journey.description, profiles, journey, campaign)


def _warband(path: Path) -> Entry:
    band = Ledger(path).read()
    rules = RULESETS[band.ruleset]
    profiles = tuple(profile_of(fellow, rules, shelf_with(rules, band.cards)) for fellow in band.fellows)
    stage = "in a battle" if band.is_afield else f"{counted(len(band.chronicle), 'battle')} fought"
    about = " ".join(band.chronicle[-2:]) or "It has yet to fight."
    if band.sortie and band.is_afield:
        about = f"It is in the middle of {band.sortie.title}, and is shown as it set out."
    summary = f"{rules.title} · {counted(len(profiles), 'member')} · {stage}"
    return Entry(path, band.name, rules.title, summary, about, profiles, band.journey, is_afield=band.is_afield)
