"""How `check` reads a campaign or a warband."""

from collections.abc import Sequence
from pathlib import Path

from game.engine.english import counted, listed
from game.engine.ruleset import Ruleset, Shelf
from game.files.campaigns import load_campaign
from game.files.findings import Findings
from game.files.saves import read_json
from game.files.warbands.contents import battle_of, profile_of, shelf_with
from game.files.warbands.layout import Fellow, Journey
from game.files.warbands.storing import read_version, read_warband
from game.rules import RULESETS


def describe_campaign(path: Path, findings: Findings) -> None:
    rules, journey, fellows, cards, warnings = load_campaign(path)
    shelf = shelf_with(rules, cards)
    findings.problems += warnings
    findings.account.append(f"{journey.name}: a campaign of {counted(len(journey.chapters), 'battle')}, {rules.title}.")
    findings.fields |= {"name": journey.name, "ruleset": rules.name}
    _describe_fellows(fellows, rules, shelf, findings)
    _describe_journey(journey, rules, shelf, findings)


def describe_warband(path: Path, findings: Findings) -> None:
    band, version = read_warband(path), read_version(read_json(path), path)
    rules = RULESETS[band.ruleset]
    shelf, fought = shelf_with(rules, band.cards), counted(len(band.chronicle), "battle")
    findings.account.append(f"{band.name}: a warband of {rules.title}, in format version {version}, after {fought}.")
    findings.fields |= {"name": band.name, "ruleset": rules.name, "version": version, "fought": len(band.chronicle)}
    findings.fields |= {"in_battle": band.is_afield, "campaign": band.journey and band.journey.name}
    _describe_fellows(band.fellows, rules, shelf, findings)
    if journey := band.journey:
        findings.account.append(f"It has won {journey.reached} of the {len(journey.chapters)} of {journey.name}.")
        findings.fields["won"] = journey.reached
        for chapter in journey.chapters:
            battle_of(chapter, path)
        _describe_journey(journey, rules, shelf, findings)


def _describe_fellows(fellows: Sequence[Fellow], rules: Ruleset, shelf: Shelf, findings: Findings) -> None:
    profiles = [profile_of(fellow, rules, shelf) for fellow in fellows]
    findings.account.append(f"Members: {listed(profile.name for profile in profiles) or 'none yet'}.")
    findings.fields["members"] = [{"name": each.name, **rules.unit_fields(each.components)} for each in profiles]


def _describe_journey(journey: Journey, rules: Ruleset, shelf: Shelf, findings: Findings) -> None:
    for number, chapter in enumerate(journey.chapters, 1):
        recruits = listed(profile_of(fellow, rules, shelf).name for fellow in chapter.recruits)
        more = ", with no checkpoint" * (not chapter.is_checkpoint) + f"; then {recruits} may join" * bool(recruits)
        findings.account.append(f"{number}. {chapter.title}, as {chapter.side}{more}.")
    findings.fields["battles"] = [
        {"name": chapter.title, "side": chapter.side, "checkpoint": chapter.is_checkpoint}
        for chapter in journey.chapters
    ]
