"""The types that saves hold."""

import pytest
from msgspec import inspect

from game.engine.ruleset import ENGINE_TYPES
from game.engine.saved import Saved
from game.rules import RULESETS
from tests.engine.toy import TOY

every_ruleset = pytest.mark.parametrize("rules", [*RULESETS.values(), TOY], ids=lambda rules: rules.name)
EXACT = (
    inspect.IntType,
    inspect.StrType,
    inspect.BytesType,
    inspect.BoolType,
    inspect.NoneType,
    inspect.EnumType,
    inspect.LiteralType,
)


def tags(kinds):
    return sorted(kind.__struct_config__.tag for kind in kinds)


def descendants(base):
    return {kind for child in base.__subclasses__() for kind in (child, *descendants(child))}


def leaves(info, within=()):
    """The types at the ends of a field, through records, tuples and unions. A record may hold its own kind."""
    if any(info is outer for outer in within):
        return []
    match info:
        case inspect.StructType() | inspect.NamedTupleType():
            inner = [field.type for field in info.fields]
        case inspect.VarTupleType():
            inner = [info.item_type]
        case inspect.TupleType():
            inner = info.item_types
        case inspect.UnionType():
            inner = info.types
        case _:
            return [info]
    return [leaf for part in inner for leaf in leaves(part, (*within, info))]


def test_the_engine_keeps_the_tags_that_old_saves_hold():
    components = "identity position facing out hidden asks_reactions sides clock terrain_edits outcome start"
    steps = "ask_die enter_dice check_victory roll_initiative resume_ongoing"
    events = "round_began stepped turned went_out joined terrain_changed ended initiative_rolled"
    assert set(tags(ENGINE_TYPES)) >= set(f"{components} {steps} {events}".split())


@every_ruleset
def test_no_two_types_share_a_tag(rules):
    used = tags((*ENGINE_TYPES, *rules.saved_types))
    assert used == sorted(set(used))


@every_ruleset
def test_a_ruleset_puts_one_prefix_before_all_its_tags(rules):
    assert len({tag[: tag.index(".")] for tag in tags(rules.saved_types)}) == 1


@every_ruleset
def test_every_field_saves_exactly(rules):
    for kind in (*ENGINE_TYPES, *rules.saved_types):
        assert all(isinstance(leaf, EXACT) for leaf in leaves(inspect.type_info(kind))), kind


def test_every_type_that_is_not_a_base_is_registered():
    registered = {*ENGINE_TYPES, *(kind for rules in RULESETS.values() for kind in rules.saved_types)}
    shipped = {kind for kind in descendants(Saved) if kind.__module__.startswith("game.")}
    bases = {kind for kind in shipped if kind.__struct_config__.tag is None and kind.__subclasses__()}
    assert shipped - bases == registered
