"""Where the round stands: who is still to act, and what the acting unit is being asked."""

from game.engine.components import Out
from game.engine.english import counted
from game.engine.showing.panels import Phases, Turn
from game.engine.view import View
from game.engine.world import BATTLE
from game.rules.dragon.components import Count, Magic, Prone, Turns
from game.rules.dragon.magic import most_kept, purse
from game.rules.dragon.steps.casting import Casting
from game.rules.dragon.steps.sending import Sending


def coming(view: View) -> list[Turn]:
    """Each action still to come this round, under its count."""
    count = view.get(BATTLE, Count)
    turns = {unit: turns for unit, turns in view.each(Turns) if not view.has(unit, Out)}
    place = {unit: number for number, unit in enumerate(count.queue)}
    actions = [(own.count - n, unit) for unit, own in turns.items() for n in range(own.left)]
    if count.queue and count.number is not None and (acting := count.queue[0]) in turns:
        actions += [(count.number, acting)] * ((count.number, acting) not in actions)
    actions.sort(key=lambda action: (-action[0], place.get(action[1], len(place)) * (action[0] == count.number)))
    return [Turn(unit, None, False, heading=f"count {number}") for number, unit in actions]


def phases(view: View, unit: str) -> Phases:
    names, decision = ("Action", "Casting"), view.decision
    if isinstance(decision, Casting):
        return _casting(view, unit, names)
    if isinstance(decision, Sending):
        prompt = f"{decision.spell}: click the square that {unit} is to be teleported to."
        return Phases(names, "Casting", "Stay here", "nothing, since it teleports", prompt=prompt)
    prompt = f"{unit} is knocked down, and must use an action to stand." * view.has(unit, Prone)
    return Phases(names, "Action", "Pass", "the squares that it would have left", prompt=prompt)


def _casting(view: View, unit: str, names: tuple[str, ...]) -> Phases:
    points = purse(view, unit)
    book = counted(points, "spell point")
    if view.get(unit, Magic).cantrip is not None:
        queue = view.get(BATTLE, Count).queue
        acting = queue[0] if queue and queue[0] in view.known_units() else None
        during = "its own action" if acting == unit else f"{acting}'s action" if acting else "play"
        prompt = f"{unit} rolled a Cantrip, which interrupts {during}. Cast now, or lose the points."
        ending = f"Stop, and lose {points}" if points else "Stop"
        return Phases(names, "Casting", ending, prompt=prompt, interrupts=True, book=f"Cantrip: {book}, for now only")
    kept = min(points, most_kept(view, unit))
    ending = f"Stop, and keep {kept}" + f" of {points}" * (kept < points) if points else "Stop"
    return Phases(names, "Casting", ending, book=f"{book}; up to {most_kept(view, unit)} can be kept")
