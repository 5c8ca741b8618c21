"""The lists that open over the camp: who could be recruited, and the campaigns that could be taken up."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from game.campaign.camp import Camp
from game.campaign.rolls import read_entry
from game.engine.problems import InputError
from game.engine.showing.forms import Change, Choice, Pick
from game.files.campaigns import campaign_paths
from game.files.library import Candidate, by_name, own_candidates, shipped_candidates
from game.files.warbands.contents import read_fellow
from game.play.skirmishing.fairness import strength_of
from game.ui.app import App
from game.ui.forms.picking import PickScene
from game.ui.scene import Scene
from game.ui.scenes.browser import FileBrowser

Deed = Callable[[], object]


def recruiting(app: App, camp: Camp, welcome: Callable[[Path | None], object]) -> Scene:
    """`welcome` is given a sheet, or None for a random character."""

    def build() -> None:
        from game.ui.builder import BuilderScene

        app.push(BuilderScene(app, camp.rules, done=welcome))

    def offer(candidate: Candidate, whose: str) -> Choice[Deed]:
        profile, refusal = candidate.profile, ""
        try:
            read_fellow(candidate.path, camp.rules)
        except InputError as error:
            refusal = next(problem.message for problem in error.problems if problem.severity == "error")
        detail = f"{whose} · strength {strength_of(camp.rules, profile)}" if profile else whose
        deed = partial(welcome, candidate.path)
        summary, look = (profile.summary, profile.look) if profile else ("", "")
        return _choice(candidate.name, deed, refusal=refusal, detail=detail, help=summary, emblem=look)

    choices = (
        _choice("Build a character", build, help="Open the builder, and bring back whoever you make.", emblem="hammer"),
        _choice("A random character", partial(welcome, None), help="Made by the rules, with the dice.", emblem="star"),
        _choice("Open a sheet", lambda: app.push(FileBrowser(app, welcome, "Open a character sheet")), emblem="book"),
        *(offer(candidate, "Yours") for candidate in by_name(own_candidates(camp.rules))),
        *(offer(candidate, "Shipped") for candidate in by_name(shipped_candidates(camp.rules))),
    )
    return _list(app, "Recruit", choices)


def campaigns(app: App, camp: Camp, take_up: Callable[[Path], object]) -> Scene:
    entries = [entry for entry in map(read_entry, campaign_paths()) if entry.ruleset in (camp.rules.title, "")]
    choices = (
        *(_choice(e.title, partial(take_up, e.path), detail=e.summary, help=e.about, emblem="banner") for e in entries),
        _choice(
            "Open a campaign's file", lambda: app.push(FileBrowser(app, take_up, "Open a campaign")), emblem="book"
        ),
    )
    return _list(app, "Campaigns" if entries else f"No campaign for {camp.rules.title} is at hand", choices)


def _choice(
    label: str, deed: Deed, refusal: str = "", detail: str = "", help: str = "", emblem: str = ""
) -> Choice[Deed]:
    return Choice(label, lambda: Change(deed), refusal, detail, help, emblem)


def _list(app: App, title: str, choices: tuple[Choice[Deed], ...]) -> Scene:
    return PickScene(app, Pick(title, "", choices), lambda choice: choice.take().subject())
