"""The base of everything that a save holds by its type."""

from types import ModuleType

from msgspec import Struct


class Saved(Struct, frozen=True):
    """A frozen record. Each concrete kind names a stable tag, such as `pvp.attack`, which is its name in saves.

    Fields are whole numbers, text, enums and tuples: never floats, sets or fractions, which do not save exactly.
    A base that exists only to be subclassed has no tag.
    """


def saved_types(*modules: ModuleType) -> tuple[type[Saved], ...]:
    """The tagged types that these modules define."""
    return tuple(
        kind
        for module in modules
        for kind in vars(module).values()
        if isinstance(kind, type)
        and issubclass(kind, Saved)
        and kind.__module__ == module.__name__
        and kind.__struct_config__.tag is not None
    )
