"""How the teams of a skirmish compare in strength, and changes of units that even them."""

from collections.abc import Sequence
from random import Random

from game.engine.english import listed
from game.play.match import HUMAN
from game.play.skirmishing.fairness import amended, fair_enemy, total_strength
from game.play.skirmishing.skirmish import Skirmish
from game.play.skirmishing.squads import USUAL_SQUAD, Squad

_EVEN = 1.05
"""Strengths within this ratio are called even."""


def squad_strength(skirmish: Skirmish, *squads: Squad) -> int:
    return total_strength(skirmish.rules, (member.profile for squad in squads for member in squad.members))


def teams_of(skirmish: Skirmish) -> list[list[Squad]]:
    squads = skirmish.squads
    return [[squad for squad in squads if squad.team == team] for team in dict.fromkeys(s.team for s in squads)]


def can_compare(skirmish: Skirmish) -> bool:
    return len(teams_of(skirmish)) > 1 and bool(skirmish.members)


def is_even(skirmish: Skirmish) -> bool:
    strengths = [squad_strength(skirmish, *team) for team in teams_of(skirmish)]
    return all(squad.members for squad in skirmish.squads) and max(strengths) <= _EVEN * min(strengths)


def comparison(skirmish: Skirmish) -> str:
    """The strongest team against the weakest, in words."""
    teams = sorted(teams_of(skirmish), key=lambda team: squad_strength(skirmish, *team))
    if len(teams) < 2 or not all(squad.members for squad in skirmish.squads):
        return "Nothing to compare yet"
    if is_even(skirmish):
        return "The sides are even"
    ratio, who = squad_strength(skirmish, *teams[-1]) / squad_strength(skirmish, *teams[0]), teams[-1]
    lead = f"{ratio - 1:.0%} stronger" if ratio < 2 else f"{ratio:.1f} times as strong"
    return f"{listed(squad.side for squad in who).capitalize()} {'are' if who[1:] else 'is'} {lead}"


def even_sides(skirmish: Skirmish, chance: Random) -> None:
    """Changes as few shipped units as it can, and those of the first person's team only if it must."""
    if not can_compare(skirmish) or is_even(skirmish):
        return
    own, *rivals = teams = _own_first(skirmish)
    strength = squad_strength(skirmish, *own)
    for team in rivals if all(squad.members for squad in own) else teams:
        _amend(skirmish, team, strength, chance)
    if not is_even(skirmish):
        stubborn = max((squad_strength(skirmish, *team) for team in teams), key=lambda other: abs(other - strength))
        for team in teams:
            _amend(skirmish, team, stubborn, chance)
    skirmish.deploy()


def _amend(skirmish: Skirmish, team: Sequence[Squad], strength: int, chance: Random) -> None:
    """Allies get about equal shares, and the last makes up for the others."""
    for done, squad in enumerate(team):
        share = (strength - squad_strength(skirmish, *team[:done])) // (len(team) - done)
        squad.members = amended(skirmish.rules, squad.members, share, chance)


def enemies_to_redraw(skirmish: Skirmish) -> list[Squad]:
    """The first person's enemies. Those of other people are spared, if the AI has any."""
    rivals = [squad for team in _own_first(skirmish)[1:] for squad in team]
    return [squad for squad in rivals if squad.seat != HUMAN] or rivals


def redraw_enemies(skirmish: Skirmish, chance: Random) -> None:
    own, squads = _own_first(skirmish)[0], enemies_to_redraw(skirmish)
    if not (strength := squad_strength(skirmish, *own)):
        return
    for done, squad in enumerate(squads):
        waiting = [other for other in squads[done:] if other.team == squad.team]
        settled = [other for other in skirmish.squads if other.team == squad.team and other not in waiting]
        share = (strength - squad_strength(skirmish, *settled)) // len(waiting)
        near = sum(len(each.members) for each in own) // (len(waiting) + len(settled))
        skirmish.fill(squad, fair_enemy(skirmish.rules, share, chance, near))


def redraw(skirmish: Skirmish, squad: Squad, chance: Random) -> None:
    """Random units that make its team as strong as the strongest other. With no enemy units, it is left alone."""
    rivals = [team for team in teams_of(skirmish) if squad not in team and squad_strength(skirmish, *team)]
    if rival := max(rivals, key=lambda team: squad_strength(skirmish, *team), default=None):
        allies = [other for other in skirmish.squads if other.team == squad.team and other is not squad]
        strength = squad_strength(skirmish, *rival) - squad_strength(skirmish, *allies)
        skirmish.fill(squad, fair_enemy(skirmish.rules, strength, chance, len(rival[0].members) or USUAL_SQUAD))


def _own_first(skirmish: Skirmish) -> list[list[Squad]]:
    """The teams, led by the one that the others are matched to: the first that has units, and if possible a person."""

    def rank(team: list[Squad]) -> tuple[bool, bool]:
        return not any(squad.members for squad in team), all(squad.seat != HUMAN for squad in team)

    return sorted(teams_of(skirmish), key=rank)
