"""Turns a person's pointing into orders. It remembers habits, so that an ordinary attack is one click."""

from functools import cached_property
from typing import NamedTuple

from msgspec.structs import replace

from game.board.blocks import Terrain
from game.board.space import Direction, Spot
from game.draw.scene import Mark
from game.engine.battle import Battle
from game.engine.components import Facing
from game.engine.orders import Aimed, End, Face, Move, Order
from game.engine.places import Place
from game.engine.refusals import OUT_OF_RANGE, Refusal
from game.engine.showing.panels import Action, Preview
from game.ui import theme
from game.ui.battle.lookout import Lookout

_CROWD, _ELBOW_ROOM = 4, 4  # so many units within so many steps
_SHORT_WALK = 3


class Habit(NamedTuple):
    """`action` is the last plain attack, for a bare click. `repeated` is the last of any kind, with its order."""

    action: str = ""
    aim: str = ""
    repeated: str = ""
    last: Order | None = None


class Offer(NamedTuple):
    """An order that a click would give, with the button that it belongs to."""

    order: Order
    action: Action | None = None


class Commander:
    """The choices open at one decision. The battle is asked once, and the answers serve every frame until the next."""

    def __init__(self, battle: Battle, habits: dict[str, Habit], unit: str | None = None) -> None:
        decision = battle.decision
        assert decision is not None
        self._battle, self._habits = battle, habits
        self.view = battle.view(decision.side)
        self.actors = decision.actors(self.view)
        self.unit = unit if unit in self.actors else self.actors[0]
        offered = battle.rules.actions(self.view, self.unit)
        self.actions = [action for action in offered if not action.is_setting]
        self.settings = [action for action in offered if action.is_setting]
        self.reach = battle.rules.reach(self.view, self.unit)
        self.air = [spot for spot in self.reach if self.view.board.terrain(spot) is Terrain.VOID]
        self.can_face = any(battle.refusal(Face(self.unit, way)) is None for way in Direction)
        self.armed: Action | None = None
        """The button that was picked. With none, a click moves, or attacks by habit."""
        self.listed: Action | None = None
        """The button whose list is open, at `entry`."""
        self.entry = 0
        self.phases = battle.rules.phases(self.view, self.unit)
        self.is_folded = bool(self.phases.book) and not any(each.orders or each.area for each in self.actions)
        """Whether a book of actions is put aside, to show the board. `entry` is the place in it too."""
        self.has_faced = self.is_aiming = False
        self.lookout = Lookout(self.view, self.unit, self.reach)
        self._targets: dict[tuple[int, str], list[str]] = {}
        self._previews: dict[Order, Preview] = {}

    @property
    def habit(self) -> Habit:
        return self._habits.get(self.unit, Habit())

    @property
    def mood(self) -> object:
        """All that can change, while the decision stays open, in what the side panel says."""
        return self, id(self.armed), self.is_folded, self.has_faced, self.habit, self.lookout.answered

    @cached_property
    def bands(self) -> tuple[Mark, ...]:
        return tuple(Mark(spot, theme.REACH, label) for spot, label in self.reach.items())

    @cached_property
    def risky(self) -> frozenset[Spot]:
        """The tiles in reach whose way would draw an attack."""
        markers = self._battle.rules.markers(self.view) if self._battle.rules.markers else []
        return frozenset(marker.spot for marker in markers if marker.kind == "risk")

    @property
    def is_in_a_crowd(self) -> bool:
        near = [unit for unit in self.view.standing() if self.view.distance(self.unit, unit) <= _ELBOW_ROOM]
        return len(near) >= _CROWD and any(map(self._is_enemy, near))

    @property
    def is_reading(self) -> bool:
        """Whether a book of actions lies open."""
        return bool(self.phases.book and self.actions and not (self.armed or self.listed or self.is_folded))

    def targets(self) -> list[str]:
        """Those that a click could be for, nearest first: enemies of any command, or anyone of the one picked."""
        if (key := (id(self.armed), self.habit.action)) not in self._targets:
            aimed_at = {order.target for action in self._preferred() for order in _aimed(action)}
            units = [unit for unit in self.view.standing() if unit in aimed_at and self.is_target(unit)]
            units.sort(key=lambda unit: (not self._is_enemy(unit), self.view.distance(self.unit, unit)))
            self._targets[key] = units
        return self._targets[key]

    def in_range(self) -> list[str]:
        """The targets that need no closing in on."""
        actions = self._preferred()
        if not any(action.closes_in for action in actions):
            return self.targets()
        area = {spot for action in actions if action.orders and self._is_usual(action) for spot in action.area}
        return [unit for unit in self.targets() if not area.isdisjoint(self.view.footprint(unit))]

    def is_target(self, unit: str) -> bool:
        """Whether a click on a unit means to use a command on it, and not just to look at it."""
        return self.armed is not None or (self._is_enemy(unit) and not self.phases.book)

    def on_unit(self, target: str, aim: str | None = None) -> Offer | Refusal:
        """The command picked; or else the last weapon and aim if they serve; or else the first ordinary one.

        Among attacks that have a merit, it is the best. One that must close in gives way to one with more range.
        A command for tiles is aimed at the target's.
        An `aim` of "" asks for no part in particular, whatever the habit.
        """
        if self.armed and not aim and all(isinstance(order.target, Spot) for order in _aimed(self.armed)):
            at_feet = self.on_tile(self.view.spot(target))
            if isinstance(at_feet, Offer):
                return at_feet
        passed_over, offers, chases = [], list[Offer](), list[Offer]()
        for action in self._preferred() if self.is_target(target) else ():
            orders = [order for order in _aimed(action) if order.target == target]
            if not orders:
                continue
            order = self._aimed_as(orders, aim)
            if not (self.armed or self._is_safe_guess(action, order, aim)):
                passed_over.append(action.name)
            elif aim and order.aim not in ("", aim):
                useless = Refusal("no-part", f"{action.name} would do nothing to the {aim}; pick another part")
                return self._battle.refusal(replace(order, aim=aim)) or useless
            elif self.preview(order).merit is not None:
                offers.append(Offer(order, action))
            elif self._is_a_long_way(action, order):
                chases.append(Offer(order, action))
            elif not offers:
                return Offer(order, action)
        if chases:
            return self._shortest(chases)
        if offers:
            offers.sort(key=lambda offer: self.actions.index(offer.action) if offer.action else 0)
            return max(offers, key=lambda offer: self.preview(offer.order).merit or 0)
        if passed_over:
            return Refusal("not-picked", f"to use {' or '.join(passed_over)} on {target}, pick it first")
        return self._why_not(target)

    def on_button(self, action: Action, subject: str | None) -> Offer | None:
        """What a button would do: at once if it needs no target, or else to the unit being looked at."""
        if action.menu or not action.orders:
            return None
        if not any(order.target for order in _aimed(action)):
            return Offer(action.orders[0], action)
        orders = [order for order in _aimed(action) if order.target == subject]
        return Offer(self._aimed_as(orders, None), action) if orders else None

    def on_tile(self, spot: Spot) -> Offer | Refusal:
        if self.armed is None:
            move = Move(self.unit, Place(*spot))
            return (spot not in self.reach and self._battle.refusal(move)) or Offer(move)
        order = next((order for order in _aimed(self.armed) if order.target == spot), None)
        if order is None and self.armed.untargeted:  # tiles may be only sampled in the list
            order = replace(self.armed.untargeted, target=spot)
            order = None if self._battle.refusal(order) else order
        return Offer(order, self.armed) if order else self._why_not(spot)

    def can_use_tile(self, spot: Spot) -> bool:
        return isinstance(self.on_tile(spot), Offer) if self.armed else spot in self.reach

    def aims(self, target: str) -> list[str]:
        """The parts of a target that a click could pick. Among them is "" if the part may also be left to chance."""
        offer = self.on_unit(target)
        if isinstance(offer, Refusal) or offer.action is None:
            return []
        aims = [order.aim for order in _aimed(offer.action) if order.target == target]
        return aims if any(aims) else []

    def set_aim(self, aim: str) -> None:
        self._habits[self.unit] = self.habit._replace(aim=aim)

    def press(self, action: Action) -> Offer | Refusal | None:
        """A button that needs no target acts at once. Another is picked or has its list opened, or is put back."""
        self.listed, self.entry = action if action.menu and action is not self.listed else None, 0
        self.is_folded = False
        if action.menu:
            self.armed = None
            return None
        if action.orders and not any(order.target for order in _aimed(action)):
            return Offer(action.orders[0], action)
        if not (action.orders or action.area):
            return Refusal("unavailable", f"{action.name}: " * bool(self.phases.book) + action.refusal)
        self.armed = None if action is self.armed else action
        return None

    def reopen(self) -> None:
        """Put back what was picked, and open any book again."""
        self.armed, self.listed, self.is_folded, self.is_aiming = None, None, False, False

    def repeat(self) -> Offer | Refusal:
        """The unit's last command again; on the nearest enemy if the last one is gone or out of reach."""
        last, action = self.habit.last, next((a for a in self.actions if a.name == self.habit.repeated), None)
        if last is None or action is None:
            return Refusal("no-habit", f"{self.unit} has used no command yet; click an enemy in range")
        if last in action.orders:
            return Offer(last, action)
        armed, self.armed = self.armed, action
        targets = self.targets()
        same = [target for target in targets if isinstance(last, Aimed) and target == last.target]
        offer = self.on_unit([*same, *targets][0]) if targets else None
        self.armed = armed
        return offer or Refusal("unavailable", action.refusal or f"no enemy is in reach of {action.name}")

    @cached_property
    def _way_to_enemy(self) -> Direction:
        return self.view.way_to_nearest_enemy(self.unit)

    def final_facing(self) -> Direction:
        """Where the unit will face if its move ends now: as the player chose, or else at the nearest enemy."""
        return self.view.get(self.unit, Facing).way if self.has_faced else self._way_to_enemy

    def ending(self) -> list[Order]:
        way = self.final_facing()
        turn = [Face(self.unit, way)] if self.can_face and way != self.view.get(self.unit, Facing).way else []
        return [*turn, End(self.unit)]

    def preview(self, order: Order) -> Preview:
        if order not in self._previews:
            self._previews[order] = self._battle.rules.preview(self.view, order)
        return self._previews[order]

    def remember(self, offer: Offer) -> None:
        """Attacks become the habit. A reload or a bandage does not, or the next click on an enemy would forget it."""
        order = offer.order
        if offer.action and isinstance(order, Aimed) and order.target and not self.phases.book:
            if isinstance(order.target, str) and not self._is_enemy(order.target):
                return
            # Where no part need be named, naming one has its price, and is left to the player each time.
            is_optional = {bool(each.aim) for each in _aimed(offer.action)} == {True, False}
            aim = "" if is_optional else order.aim or self.habit.aim
            plain = offer.action.name if offer.action.is_ordinary else self.habit.action
            self._habits[self.unit] = Habit(plain, aim, offer.action.name, order)

    def _aimed_as(self, orders: list[Aimed], aim: str | None) -> Aimed:
        return next((order for order in orders if order.aim == (self.habit.aim if aim is None else aim)), orders[0])

    def _is_a_long_way(self, action: Action, order: Aimed) -> bool:
        is_habit = action.name == self.habit.action
        return action.closes_in and not is_habit and len(self.preview(order).path) > _SHORT_WALK

    def _shortest(self, chases: list[Offer]) -> Offer:
        """The first, unless another saves more than a short walk: a spear is not drawn to save one step."""
        least = min(len(self.preview(offer.order).path) for offer in chases)
        return next(offer for offer in chases if len(self.preview(offer.order).path) <= least + _SHORT_WALK)

    def _is_usual(self, action: Action) -> bool:
        """Habit does not make it so, or a bare click would throw the last grenade."""
        return action is self.armed or action.is_ordinary

    def _is_enemy(self, unit: str) -> bool:
        return self.view.are_enemies(self.unit, unit)

    def _is_safe_guess(self, action: Action, order: Aimed, aim: str | None) -> bool:
        """A roll cannot be undone, so a click never guesses at what ignores the part clicked or may hit a friend."""
        if aim and not order.aim:
            return False
        friends = {spot for spot, unit in self.view.occupants().items() if not self._is_enemy(unit)}
        return self._is_usual(action) and friends.isdisjoint(self.preview(order).area)

    def _preferred(self) -> list[Action]:
        if self.phases.book and not self.armed:  # nothing in a book is used until it is picked
            return []
        return [self.armed] if self.armed else sorted(self.actions, key=lambda a: a.name != self.habit.action)

    def _why_not(self, target: str | Spot) -> Refusal:
        """Ask the rules about the order that a click would have meant."""
        if isinstance(target, str) and not self.is_target(target):
            return Refusal("friend", f"{target} is on your side")
        # The commands that can be used at all have the most telling reasons, and of those the ones in range.
        actions = sorted(self._preferred(), key=lambda action: not (action.orders or action.area))
        meant = (action.untargeted for action in actions if self.armed or action.is_ordinary)
        refusals = (self._battle.refusal(replace(order, target=target)) for order in meant if order)
        told = [refusal for refusal in refusals if refusal]
        if not self.armed and told and told[0].reason == OUT_OF_RANGE and isinstance(target, str):
            return next((refusal for refusal in told if refusal.reason != OUT_OF_RANGE), None) or self._too_far(target)
        return told[0] if told else Refusal("unavailable", f"{self.unit} has no command for that target")

    def _too_far(self, target: str) -> Refusal:
        outlook, away = self.lookout.outlook(self.view.spot(self.unit)), self.view.distance(self.unit, target)
        blows = (*outlook.strikes, *outlook.tricks) if outlook else ()
        spell = next((blow.means for blow in blows if blow.unit == target and blow.is_boundless), "")
        mend = f"; move first, or try {spell}, which reaches anywhere" if spell else ", out of every range; move first"
        return Refusal(OUT_OF_RANGE, f"{target} is {away} tiles away{mend}")


def _aimed(action: Action) -> list[Aimed]:
    return [order for order in action.orders if isinstance(order, Aimed)]
