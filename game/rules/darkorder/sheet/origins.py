"""Background and class cards. They shape a character as its sheet is read, and a battle needs only their names."""

from game.rules.darkorder.model import Card, Stats


class Background(Card, frozen=True, kw_only=True):
    """A sheet's stats include the `bonus`. `skill` names a spell or an ability."""

    bonus: Stats = Stats()
    skill: str = ""


class Calling(Card, frozen=True, kw_only=True):
    """A class. `training` is keyed by `name_key`, and `powers` name spells and abilities, as `studies` do."""

    training: dict[str, int] | None = None
    powers: tuple[str, ...] = ()
    studies: tuple[str, ...] = ()
    """What it can go on to learn."""
