"""What the referee can set on a character of The 3D RPG, and how a deed that is under way survives it."""

from collections.abc import Iterator, Sequence
from functools import partial

from msgspec.structs import replace

from game.board.space import Spot
from game.engine.components import Component, Out
from game.engine.goals import progress
from game.engine.mechanics.timeline import SECONDS, now
from game.engine.refereeing.fields import PLENTY, Ailing, Choice, Field, Number
from game.engine.refereeing.referee import Referee, among, start_field
from game.engine.state import State
from game.engine.steps import Step, Steps
from game.engine.view import View
from game.rules.threed.components import Bout, Caps, Effect, Effects, Idle, Kit, Stamina, Walking
from game.rules.threed.deeds import Deed, Kind, range_of
from game.rules.threed.gear import holdings, holdings_of, shots_left, tallied
from game.rules.threed.model import Aptitude, Bonus, Character, Points, Skill
from game.rules.threed.numbers import refresh
from game.rules.threed.pace import feet_left, speed_of
from game.rules.threed.steps.acting import Act, GiveOrder
from game.rules.threed.steps.harm import Strike, Suffer
from game.rules.threed.steps.landing import Land
from game.rules.threed.steps.tasks import Task
from game.rules.threed.steps.walking import Advance, look_around

_MOST_ITEMS, _MOST_FEET, _MOST_ROUNDS = 99, 300, 99


class ThreeDReferee(Referee):
    def fields(self, view: View, unit: str) -> Sequence[Field]:
        return [*_caps(view, unit), *_status(view, unit), *_gear(view, unit), *_ailments(view, unit)]

    def mortal_wound(self, view: View, unit: str) -> str:
        """The referee's word stands in for the death check."""
        emptied = [each.title() for each in Aptitude if not view.get(unit, Caps).points.of(each)]
        return f"no {' or '.join(emptied)} left" if emptied else ""

    def bring_back(self, state: State, unit: str) -> None:
        state.put(unit, Caps(Points(*(max(1, left) for left in state.get(unit, Caps).points))))
        for kind in (Task, Walking, Idle):
            state.drop(unit, kind)
        state.revive(unit)

    def install(self, state: State, unit: str, components: Sequence[Component]) -> None:
        """What it has dropped lies where it did, and its blows are pulled as they were."""
        kit = state.get(unit, Kit)
        super().install(state, unit, [each for each in components if not isinstance(each, Effects | Bout | Stamina)])
        character = state.get(unit, Character)
        lying = tuple(each for each in kit.lying if any(card.name == each[0] for card in character.gear))
        state.drop(unit, Walking)
        refresh(state, unit, replace(state.get(unit, Kit), lying=lying, penetration=kit.penetration, force=kit.force))
        _change_kit(unit, state, unloaded=kit.unloaded)

    def take_as_written(self, state: State, unit: str, components: Sequence[Component]) -> None:
        """A sheet counts its seconds from the start of a battle, and here they count from now."""
        held = (among(components, Effects) or Effects()).held
        state.put(unit, Effects(tuple(replace(each, until=each.until - SECONDS + now(state)) for each in held)))
        state.put(unit, replace(state.get(unit, Stamina), rounds=(among(components, Stamina) or Stamina()).rounds))
        refresh(state, unit, replace(among(components, Kit) or Kit(), lying=state.get(unit, Kit).lying))

    def settle(self, state: State) -> None:
        for unit, walking in state.each(Walking):
            if walking.path[0] != state.spot(unit):
                state.drop(unit, Walking)
        for unit, task in state.each(Task):
            if not _has_the_means(state, unit, task.deed):
                state.drop(unit, Task)
        for unit, kit in state.each(Kit):
            _change_kit(unit, state, lying=tuple(_still_lying(kit)))
        look_around(state)

    def renewed(self, view: View, step: Step) -> Steps:
        """A blow that is due in this second lands even if its unit has just been put out, but not if it conceded."""
        match step:
            case GiveOrder():
                return [Act(step.unit)]
            case Land() | Strike() if view.controller(step.unit) in progress(view).lost:
                return ()
            case Land(unit=unit, deed=deed):
                is_able = _has_the_means(view, unit, deed) and range_of(view, unit, deed).joins(view, unit, deed.target)
                return [step] * is_able
            case Advance():
                return [step] * (step.path[0] == view.spot(step.unit))
            case Suffer():
                return [step] * (not view.has(step.unit, Out))
        return super().renewed(view, step)


REFEREE = ThreeDReferee()


def _caps(view: View, unit: str) -> Iterator[Number]:
    def put(aptitude: Aptitude, state: State, amount: int) -> None:
        state.put(unit, Caps(state.get(unit, Caps).points._replace(**{aptitude.value: amount})))

    for each, own, most in zip(Aptitude, view.get(unit, Caps).points, view.get(unit, Character).maps, strict=True):
        yield Number(
            name=each.title(), group="CAPs", amount=own, full=most, most=most, tone="health", put=partial(put, each)
        )


def _status(view: View, unit: str) -> Iterator[Field]:
    def walk(state: State, feet: int) -> None:
        bout = state.get(unit, Bout)
        walked = speed_of(state, unit) + bout.sprint - feet
        state.put(unit, replace(bout, feet=max(0, walked), sprint=bout.sprint + max(0, -walked)))

    def tire(state: State, rounds: int) -> None:
        state.put(unit, replace(state.get(unit, Stamina), rounds=rounds))

    def draw(state: State, weapon: str) -> None:
        _change_kit(unit, state, in_hand=weapon)

    held, feet, rounds = holdings_of(view, unit), feet_left(view, unit), view.get(unit, Stamina).rounds
    yield start_field(view, unit, "Status")
    yield Number(name="feet", group="Status", amount=feet, most=max(_MOST_FEET, feet), tone="move", put=walk)
    yield Number(name="exertion", group="Status", amount=rounds, most=_MOST_ROUNDS, put=tire)
    weapons = [weapon.name for weapon in held.weapons]
    yield Choice(name="weapon", group="Status", chosen=held.in_hand.name, options=weapons, put=draw)


def _gear(view: View, unit: str) -> Iterator[Number]:
    """A kit records only what is missing, so each of these is what a new one would have, less that."""
    character, kit = view.get(unit, Character), view.get(unit, Kit)

    def number(name: str, group: str, tally: str, card: str, full: int, most: int, *aliases: str) -> Number:
        def put(state: State, amount: int) -> None:
            own = getattr(state.get(unit, Kit), tally)
            _change_kit(unit, state, **{tally: tallied(own, card, full - amount - dict(own).get(card, 0))})

        left = max(0, full - dict(getattr(kit, tally)).get(card, 0))
        return Number(name=name, group=group, aliases=aliases, amount=left, full=full, most=max(most, full), put=put)

    for piece in holdings(character, replace(kit, wear=())).armor:
        yield number(f"{piece.name} rank", "Armour", "wear", piece.name, piece.rank, piece.rank)
    for bow in (weapon for weapon in character.weapons if weapon.is_fired):
        yield number(f"{bow.name} ammo", "Ammo", "shots", bow.name, bow.ammunition, PLENTY, f"ammo {bow.name}")
    for card in (card for card in character.gear if not card.natural):
        yield number(card.name, "Items", "gone", card.name, card.count, _MOST_ITEMS)


def _change_kit(unit: str, state: State, **changes: object) -> None:
    refresh(state, unit, replace(state.get(unit, Kit), **changes))


def _still_lying(kit: Kit) -> Iterator[tuple[str, Spot]]:
    """A thing that has been put back in its owner's hands is no longer on the ground."""
    missing = dict(kit.gone)
    for name, spot in kit.lying:
        missing[name] = missing.get(name, 0) - 1
        if missing[name] >= 0:
            yield name, spot


def _ailments(view: View, unit: str) -> Iterator[Ailing]:
    """Being staggered, and any skill in the battle that stays in force."""
    idle, held = view.find(unit, Idle), {each.skill.name: each for each in view.get(unit, Effects).held}
    is_staggered = bool(idle and idle.lost and idle.until >= now(view))
    yield Ailing(
        name="Staggered",
        is_held=is_staggered,
        left=idle.until - now(view) + 1 if idle else None,
        usual=1,
        measure="second",
        about="It does nothing, and its deed is put off.",
        impose=partial(_stagger, unit),
        lift=lambda state: state.drop(unit, Idle) if is_staggered else None,
    )
    skills = (skill for other, _ in view.each(Character) for skill in holdings_of(view, other).usable)
    lasting = {s.name: s for s in skills if isinstance(s, Skill) and (s.bonus != Bonus() or s.one_blow)}
    for name, skill in sorted((lasting | {name: each.skill for name, each in held.items()}).items()):
        rest = SECONDS - (view.clock.second or 0)
        yield Ailing(
            name=name,
            is_held=name in held,
            left=max(0, held[name].until - now(view) + 1) if name in held else None,
            usual=rest if skill.duration is None else skill.duration or rest + SECONDS,
            measure="second",
            about=skill.description,
            impose=partial(_impose, unit, skill),
            lift=partial(_lift, unit, name),
        )


def _stagger(unit: str, state: State, seconds: int | None) -> None:
    state.put(unit, Idle(now(state) + (seconds or 1) - 1, seconds or 1))


def _impose(unit: str, skill: Skill, state: State, seconds: int | None) -> None:
    refresh(state, unit, state.get(unit, Effects).plus(Effect(skill, now(state) + (seconds or 1) - 1)))


def _lift(unit: str, name: str, state: State) -> None:
    refresh(state, unit, state.get(unit, Effects).without(lambda effect: effect.skill.name == name))


def _has_the_means(view: View, unit: str, deed: Deed) -> bool:
    held, kit = holdings_of(view, unit), view.get(unit, Kit)
    match deed.kind:
        case Kind.USE:
            return held.card(deed.card) is not None
        case Kind.DROP:
            return any(card.name == deed.card for card in held.gear)
        case Kind.TAKE:
            return any(name == deed.card for name, _ in _still_lying(kit))
    weapon = held.weapon(deed.card)
    return weapon is not None and not (weapon.is_fired and shots_left(weapon, kit) <= 0)
