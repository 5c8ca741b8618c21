"""How often a Dark Order campaign's own warband wins each battle, with `normal` at every side.

`python -m tests.benchmarks.campaign RUNS [FIRST_SEED] [--file CAMPAIGN]`. A run plays the whole chain. A lost battle is
tried again from the same camp, and only first tries are counted. In camp they rest until whole, restock, drill with
the days that are left, and spend coin and lessons on what they fight with. Seeds from 1000 are for tuning, and are the
default; figures are reported from seed 0.
"""

import argparse
import time
from pathlib import Path
from random import Random
from statistics import fmean
from typing import NamedTuple

from msgspec.structs import replace

from game import ai
from game.ai.garbage import SELDOM, full_collections
from game.campaign.camp import Camp
from game.campaign.marches import Episode
from game.engine.careers import Aftermath
from game.engine.dice import Dice, mix
from game.files.campaigns import load_campaign
from game.files.shipped import CAMPAIGNS
from game.files.warbands.layout import Warband
from game.files.warbands.ledger import Ledger
from game.rules.darkorder.careers import CAREERS
from game.rules.darkorder.careers.drafting import equipped, schooled
from game.rules.darkorder.careers.hero import Hero
from game.sim.rates import interval
from tests.benchmarks.arena import FIRST_TUNING_SEED

SHIPPED = CAMPAIGNS / "drowned-bell" / "campaign.toml"
MOST_TRIES = 8


class Try(NamedTuple):
    is_won: bool
    rounds: int
    level: float


def camp_of(band):
    """Nothing here makes it write its file."""
    return Camp(Ledger(Path("benchmark")), band)


def setting_out(campaign):
    return Warband(
        "Trial", campaign.rules.name, 0, fellows=campaign.fellows, cards=campaign.cards, journey=campaign.journey
    )


def camped(band, chance):
    company, shelf = band.company, camp_of(band).shelf
    for label in ("Rest", "Used items", "Drill"):
        while True:
            (choice,) = next(row for row in CAREERS.camp(company, shelf, 0).controls() if row.label == label).choices
            if choice.refusal:
                break
            company = choice.take().subject
    for place, sheet in enumerate(company.sheets):
        company = company.with_sheet(place, schooled(equipped(Hero(sheet, shelf, in_camp=True), chance), chance).text)
    return band.with_company(company)


@full_collections(SELDOM)
def fight(band, seed):
    episode = Episode(camp_of(band))
    battle = episode.scenario.begin(Dice(seed))
    while battle.decision:
        battle.submit(ai.decide(battle, "normal"))
    units = {place: unit for unit, place in episode.units.items()}
    return Aftermath(battle.view(), battle.log, episode.chapter.side, units)


def gone_on(band, aftermath, seed):
    recruits, journey = band.chapter.recruits, replace(band.journey, reached=band.journey.reached + 1)
    band = band.with_company(CAREERS.debrief(band.company, aftermath, camp_of(band).shelf, seed).subject)
    return replace(band, fellows=(*band.fellows, *recruits), journey=journey)


def run(campaign, seed):
    """The first try at each battle that the warband gets to."""
    band, chance, last = setting_out(campaign), Random(seed), len(campaign.journey.chapters) - 1
    for number in range(last + 1):
        band = camped(band, chance)
        tries = (fight(band, mix(seed, number, again)) for again in range(MOST_TRIES))
        first, shelf = next(tries), camp_of(band).shelf
        yield Try(first.is_won, first.view.clock.round, fmean(Hero(each, shelf).level for each in band.company.sheets))
        won = number < last and (first if first.is_won else next((each for each in tries if each.is_won), None))
        if not won:
            return
        band = gone_on(band, won, seed)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("runs", type=int)
    parser.add_argument("first", type=int, nargs="?", default=FIRST_TUNING_SEED)
    parser.add_argument("--file", type=Path, default=SHIPPED)
    args = parser.parse_args()
    campaign = load_campaign(args.file)
    runs = [list(run(campaign, seed)) for seed in range(args.first, args.first + args.runs)]
    print(f"{campaign.journey.name}: {args.runs} runs, {time.process_time():.0f} s")
    print("Battle                Tries  Level  Rounds  Won")
    for number, chapter in enumerate(campaign.journey.chapters):
        if tries := [each[number] for each in runs if len(each) > number]:
            wins, rounds, levels = zip(*tries, strict=True)
            won = interval(sum(wins), len(wins))
            print(f"{chapter.title:22}{len(tries):5}{fmean(levels):7.1f}{fmean(rounds):8.1f}  {won}")


if __name__ == "__main__":
    main()
