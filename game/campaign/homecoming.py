"""Finds a warband's battle, or a battle's warband, and brings home what came of it."""

from contextlib import suppress

from msgspec.structs import replace

from game.campaign.camp import Camp
from game.engine.battle import Battle
from game.engine.careers import Aftermath
from game.engine.english import counted, listed
from game.engine.problems import InputError
from game.files.resuming import saves_called
from game.files.saves import Save, open_save
from game.files.warbands.layout import MOST_MEMBERS, Journey, Sortie, Warband
from game.files.warbands.ledger import Ledger, own_warbands


def camp_of(battle: Battle) -> Camp | None:
    """The warband whose latest battle this is."""
    for ledger in map(Ledger, own_warbands()):
        with suppress(InputError):
            if ledger.mentions(str(battle.history.origin.dice.seed)) and _is_sortie(band := ledger.read(), battle):
                return Camp(ledger, band)
    return None


def battle_of_camp(camp: Camp) -> Save | None:
    """The newest save of the battle that the warband is in."""
    for path in saves_called(camp.band.sortie.title) if camp.band.sortie else ():
        with suppress(InputError):
            if _is_sortie(camp.band, (save := open_save(path)).battle):
                return save
    return None


def _is_sortie(band: Warband, battle: Battle) -> bool:
    sortie, origin = band.sortie, battle.history.origin
    if sortie is None or (band.ruleset, sortie.seed) != (battle.rules.name, origin.dice.seed):
        return False
    return sortie.units.keys() <= {unit for unit, _ in origin.entities}


def call_back(camp: Camp) -> None:
    """From a battle that was never played, or whose saves are gone. They are as they were when they marched."""
    camp.keep(replace(camp.band, sortie=None))


def come_home(camp: Camp, battle: Battle) -> None:
    """From a battle that is over. It counts once, however often it is shown."""
    band, sortie = camp.band, camp.band.sortie
    if sortie is None or sortie.is_over:
        return
    view = battle.view()
    aftermath = Aftermath(view, battle.log, sortie.side, {place: unit for unit, place in sortie.units.items()})
    is_drawn = view.outcome is not None and view.outcome.winner is None
    line = (
        f"{sortie.title}: {'won' if aftermath.is_won else 'drawn' if is_drawn else 'lost'} in round {view.clock.round}"
    )
    if camp.careers.returns_to_checkpoint and not aftermath.is_won:
        band = _turned_back(band, sortie)
    else:
        company, news = camp.careers.debrief(band.company, aftermath, camp.shelf, camp.seed)
        fallen = [profile.name for profile, sheet in zip(camp.profiles, company.sheets, strict=True) if not sheet]
        line += f". Lost {listed(fallen)}" * bool(fallen)
        fellows = (replace(each, battles=each.battles + (n in aftermath.units)) for n, each in enumerate(band.fellows))
        band = replace(band, fellows=tuple(fellows), news=news).with_company(company)
        if sortie.is_chapter and aftermath.is_won and band.journey:
            band = _gone_on(band, band.journey)
    chronicle = (*band.chronicle, f"{line}.")
    camp.keep(replace(band, changes=band.changes + 1, chronicle=chronicle, sortie=replace(sortie, is_over=True)))


def _turned_back(band: Warband, sortie: Sortie) -> Warband:
    journey = band.journey
    if not (sortie.is_chapter and journey and (checkpoint := journey.checkpoint)):
        return replace(band, news=("The warband returned to its checkpoint: the camp as it was before the battle.",))
    news = f"The warband returned to its checkpoint: the camp before {journey.chapters[checkpoint.reached].title}."
    journey = replace(journey, reached=checkpoint.reached)
    return replace(band, fellows=checkpoint.fellows, stores=checkpoint.stores, journey=journey, news=(news,))


def _gone_on(band: Warband, journey: Journey) -> Warband:
    chapter, journey = journey.chapters[journey.reached], replace(journey, reached=journey.reached + 1)
    recruits = chapter.recruits[: MOST_MEMBERS - len(band.fellows)]
    news = [chapter.after, *band.news, f"{counted(len(recruits), 'recruit')} joined." * bool(recruits)]
    news.append("The warband was too large to take in every recruit." * (recruits != chapter.recruits))
    news.append(f"{journey.name} is complete." * (journey.chapter is None))
    return replace(band, fellows=(*band.fellows, *recruits), journey=journey, news=tuple(filter(None, news)))
