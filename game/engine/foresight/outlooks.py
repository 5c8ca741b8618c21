"""What a player may know before acting, beyond the preview of one order: exchanges, arcs, and the odds on each part."""

from fractions import Fraction

from msgspec import Struct

from game.board.space import Spot


class Blow(Struct, frozen=True, cache_hash=True):
    """The best single attack that one unit has on another. `unit` is the enemy, whichever way it goes."""

    unit: str
    means: str
    chance: Fraction
    """That it does any harm or, if it deals no damage, that it takes hold."""
    harm: Fraction
    """The mean, misses included, in the points that the log would give."""
    kill: Fraction
    must_move: bool = False
    """Whether the striker would first have to walk."""
    must_sprint: bool = False
    is_boundless: bool = False
    """Whether it has no limit of range."""
    is_stray: bool = False
    """Whether a die decides where it goes. The odds count that die."""
    does: str = ""
    """If it deals no damage: what it does instead, in a few words."""


class Outlook(Struct, frozen=True, cache_hash=True):
    """How things would stand if a unit were on some tile, with the worst of each list first."""

    strikes: tuple[Blow, ...] = ()
    """On each enemy that it could attack from there."""
    threats: tuple[Blow, ...] = ()
    """From each known enemy that could attack it there on that enemy's next turn."""
    hindrances: tuple[Blow, ...] = ()
    """Each act of those enemies that would deal no damage, such as a stun or a shove."""
    lesser: tuple[Blow, ...] = ()
    """The best attack of any range that an enemy has, where its threat is another. No tile escapes these."""
    tricks: tuple[Blow, ...] = ()
    """Each act of the unit's own that would hinder an enemy from there."""


class Menace(Struct, frozen=True):
    """The ground that one unit could attack on its next turn."""

    harms: frozenset[Spot] = frozenset()
    fringe: frozenset[Spot] = frozenset()
    """What it reaches only with acts that deal no damage, or that go where a die sends them."""
    fringe_kinds: tuple[str, ...] = ()
    """Words for those acts."""
    boundless: tuple[str, ...] = ()
    """Words for the acts that have no limit of range, whose ground is in neither set."""


class Arcs(Struct, frozen=True):
    """What a unit that faces some way covers of the ground, and where it is blind. `legend` says what follows."""

    fan: tuple[Spot, ...]
    blind: tuple[Spot, ...]
    legend: str


class PartOdds(Struct, frozen=True):
    """What an attack would do to one part of a body. Each chance counts misses, and is of the whole attack."""

    part: str
    breach: Fraction
    """That it gets through the part's armour."""
    destroy: Fraction
    kill: Fraction
    loss: str
    """What the target would lose with the part, in a few words."""
    wear: Fraction | None = None
    """The mean share that it takes of what the part has left, armour and all, where that must be worn down."""


class Citation(Struct, frozen=True):
    """Where a rule is written: a page of the manual, by its file's stem, and a heading on it."""

    page: str
    heading: str = ""
