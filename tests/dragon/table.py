"""Battles of Dragon Dice on drawn boards, played by order lines with entered dice.

The dice are typed, so the battle asks for each one. A script names who rolls and the face, and fails if the battle asks
anyone else, or for more or fewer dice.
"""

from functools import cache

import pytest
from msgspec.structs import replace

from game import api
from game.board.space import Direction
from game.engine.battle import Battle
from game.engine.components import Side
from game.engine.dice import Dice
from game.engine.orders import Roll
from game.engine.ruleset import CardFile
from game.engine.setup import Profile, Recruit, Setup
from game.files.shipped import CARDS
from game.rules.dragon import RULESET
from game.rules.dragon.components import Vitals, fresh_unit
from game.rules.dragon.model import Class, Codex, Die, Face, Fighter, Result
from game.rules.dragon.traits import statuses_on
from tests.boards import FIELD, board
from tests.engine.toy import reloaded

SHELF = tuple(CardFile(path.name, path.read_text()) for path in sorted(CARDS.glob("dragon-dice/*.toml")))
PLAIN = tuple(result.value for result in Result)


def _read(kind, text):
    reading = RULESET.read_sheet(f'ruleset = "dragon-dice"\n{text}', SHELF)
    assert reading.profile, reading.problems
    return next(part for part in reading.profile.components if isinstance(part, kind))


CODEX = _read(Codex, 'die = "Footman"')


@cache
def sheet(die="", *items, **keys):
    """A shipped die at its lowest level, with the keys of a sheet. `kind` stands for `class`."""
    keys = {"die": die} | {key.replace("kind", "class"): value for key, value in keys.items()}
    lines = (f'{key} = "{value}"' for key, value in keys.items() if value)
    return _read(Fighter, "\n".join([*lines, f"items = {list(items)}"]))


def dummy(species="", *items, health=2, icon="", magic=True):
    """A heavy unit of 40 HP, with a bow, whose die shows any plain icon from 1 to 9, and `icon` 4."""
    icons = [each for each in PLAIN if magic or each != "magic"]
    faces = (
        Face("id", health),
        *(Face(each, n) for each in icons for n in range(1, 10)),
        *[Face(icon, 4)] * bool(icon),
    )
    die, held = Die("Dummy", species, Class.HEAVY, health, faces), sheet("Footman", *items).items
    return Fighter(name="Dummy", kind=Class.HEAVY, level=10, die=die, items=held, has_missile_weapon=True)


@cache
def face_number(faces, name):
    """`name` is as the log prints it, with or without the number. `blank` is a plain icon that gives no maneuvers."""
    names = ("magic", "missile", "save", "melee", "belly") if name == "blank" else (name.casefold(),)
    shown = [(str(face).casefold(), str(face._replace(amount=0)).casefold()) for face in faces]
    return next(number for wanted in names for number, face in enumerate(shown, 1) if wanted in face)


class Table(api.Battle):
    """A unit is `ID SIDE X,Y [DIE]`. One with no die is a dummy, unless it is named as a keyword."""

    def __init__(self, *units, on=FIELD, options=(), asks="", hp=(), setup=(), allies=(), **sheets):
        ground, recruits = board(on), []
        for unit, side, at, *die in map(str.split, units or ("a red 0,0", "b blue 1,0")):
            fighter = sheets.get(unit) or (sheet(" ".join(die)) if die else dummy())
            profile = Profile(fighter.name, fresh_unit(fighter, CODEX), fighter.size)
            spot = ground.surfaces(*map(int, at.split(",")))[-1]
            recruits.append(Recruit(unit, side, profile, spot, Direction.EAST, unit in asks))
        sides = [Side(name, dict(allies).get(name, ())) for name in dict.fromkeys(each.side for each in recruits)]
        terms = Setup("Test", options=tuple(options), **dict(setup))
        super().__init__(Battle.begin(RULESET, terms, ground, sides, recruits, Dice(1, typed=True)), [])
        for unit, left in dict(hp).items():
            self.view.put(unit, replace(self.view.get(unit, Vitals), hp=left))

    def play(self, *lines):
        """Give orders, with a save and a reload before all but `end` and `magic`, and the dice that they need.

        Dice are `UNIT FACE`, `item FACE` or, for any other die, a number, with commas between.
        """
        for line in lines:
            if ":" in line:
                if not line.endswith((": end", ": magic")):
                    api.Battle.__init__(self, reloaded(self._battle), [])
                self.order(line)
            else:
                for die in line.split(", "):
                    self._roll(die)
        assert not self.wanted or self.wanted.endswith(("initiative", "attack", "count", "Charm", "Disease"))
        return self

    def _roll(self, die):
        why, (who, _, name) = self.wanted, die.partition(" ")
        assert why, f"no die is wanted for {die}: {self.said()}"
        if who.isdigit():
            assert why.startswith(("wh", *(f"{unit}'s place" for unit in self.view.known_units()))), why
            number = int(who)
        elif who == "item":
            items = {item.name: item for item in self.fighter(why.split("'")[0]).items}
            number = face_number(items[self._battle.decision.name].faces, name)
        else:
            assert why.startswith(f"{who}'s"), f"{die} was given for {why}"
            assert self._battle.decision.name == self.fighter(who).die.name
            number = face_number(self.fighter(who).die.faces, name)
        self._battle.submit(Roll("", number))

    def begin(self, *first, **rolls):
        """Pass what is left of the round, and roll initiative: `rolls`, or else nothing. Ties go to the `first`."""
        self.finish()
        while self.wanted.endswith("initiative"):
            unit = self.wanted.split("'")[0]
            for name in rolls.pop(unit, "blank").split(", "):
                self._roll(name if name.startswith("item") else f"{unit} {name}")
        assert not rolls
        self._order = list(dict.fromkeys([*first, *self.view.known_units()]))
        return self.ties()

    def ties(self):
        while self.wanted.endswith("count"):
            self._roll(str(10 - self._order.index(self.wanted.split("'")[0])))
        return self

    def until(self, unit):
        """Pass until it is to act."""
        while self.ties().asked != unit:
            assert self.asked, f"{unit} does not act again in this round"
            self._battle.submit(self._battle.read(f"{self.asked}: end"))
        return self

    def finish(self):
        while self.asked or self.wanted.endswith("count"):
            if self.ties().asked:
                self._battle.submit(self._battle.read(f"{self.asked}: end"))
        return self

    def refuses(self, line):
        before = self._battle.snapshot()
        with pytest.raises(api.OrderError) as refused:
            self.order(line)
        assert self._battle.snapshot() == before
        return refused.value.reason

    def __getitem__(self, unit):
        return self.state()["units"][unit]

    @property
    def view(self):
        return self._battle.view()

    @property
    def wanted(self):
        """What the battle is waiting for a die for."""
        decision = self._battle.decision
        return decision.why.partition(", ")[0] if decision and decision.kind == "dice" else ""

    @property
    def asked(self):
        decision = self._battle.decision
        return decision and decision.unit

    @property
    def winner(self):
        return self.view.outcome and self.view.outcome.winner

    def fighter(self, unit):
        return self.view.get(unit, Fighter)

    def lost(self, units):
        """The hit points that each lacks."""
        return [vitals.most - vitals.hp for vitals in (self.view.get(unit, Vitals) for unit in units)]

    def pool(self, unit):
        return self.view.get(unit, Vitals).pool

    def at(self, unit):
        return self.view.spot(unit).cell

    def turns(self, unit):
        return self[unit]["initiative"], self[unit]["actions"]

    def xp(self, unit):
        return self[unit]["sheet"]["figures"]["xp"]

    def fate(self, unit):
        own = self[unit]
        return "buried" if own["sheet"]["buried"] == "yes" else "dead" if own["out"] else "alive"

    def under(self, unit):
        return [status.name for status in statuses_on(self.view, unit)]

    def choices(self):
        return [order.option for order in self._battle.options()]

    def said(self):
        return " ".join(entry.event.text() for entry in self._battle.log)

    def preview(self, line):
        return RULESET.preview(self.view, self._battle.read(line))


def duel(a, b=None, *others, far=1, **terms):
    """`a` is to act, `far` squares from `b`. A blue `z` stands well away, so that the battle outlasts `b`."""
    a, b = (sheet(each) if isinstance(each, str) else each for each in (a, b))
    return Table("a red 0,0", f"b blue {far},0", *others, "z blue 13,6", a=a, b=b, **terms).begin()


def cast(species, spell, *dice, b=None, others=(), **terms):
    """`a`, beside `b`, casts on count 5 with 9 points, and has two more actions before anyone else has one."""
    b = sheet(b) if isinstance(b, str) else b
    t = Table("a red 0,0", "b blue 1,0", *others, "z blue 13,6", a=dummy(species), b=b, **terms).begin(a="maneuver 5")
    return t.play("a: magic", "a magic 9", f"a: cast {spell}", *dice)


def lasts_a_turn(t, name, unit):
    """It holds on count 6 of the next round, and is gone on count 5."""
    t.begin(z="maneuver 8").until("z")
    while t["z"]["initiative"] > 6:
        t.play("z: end")
    assert name in t.under(unit)
    assert name not in t.play("z: end").under(unit)
