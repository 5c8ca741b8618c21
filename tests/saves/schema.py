"""Lists every place in a save with what may stand there, and tells how two such lists differ.

A place is named by a tag and fields, and never by a class, so renaming or moving one changes nothing here.
"""

import msgspec
from msgspec import inspect

from game.files.saves import layout
from game.rules import RULESETS

_PLAIN = {inspect.IntType: "int", inspect.StrType: "str", inspect.BoolType: "bool", inspect.NoneType: "null"}
_PLAIN |= {inspect.BytesType: "base64", inspect.RawType: "json"}


def listing():
    return lines_of(layout.Document, *(layout.contents_type(rules) for rules in RULESETS.values()))


def lines_of(*kinds):
    walk = _Walk()
    for kind in kinds:
        walk.describe(inspect.type_info(kind), "save" if kind is layout.Document else "battle", {})
    return sorted(walk.lines)


def breaking(old, new):
    """The lines that need a new version: all that differ, but for a new tag and the fields of its type."""
    roots, places = ({line.partition(mark)[0] for line in old} for mark in (" ", ": "))
    added = (line for line in sorted({*new} - {*old}) if line.partition(" ")[0] in roots)
    changed = [line for line in added if line.partition(": <")[0] not in places]
    return [*(f"- {line}" for line in sorted({*old} - {*new})), *(f"+ {line}" for line in changed)]


class _Walk:
    def __init__(self):
        self.lines, self._tagged = set(), set()

    def describe(self, kind, place, met, default=""):
        """`met` is where each untagged type first stood, under the same tag."""
        words = []
        for each in kind.types if isinstance(kind, inspect.UnionType) else [kind]:
            if isinstance(each, inspect.StructType) and each.tag:
                self.lines.add(f"{place}: <{each.tag}>")
                if each.cls not in self._tagged:
                    self._tagged.add(each.cls)
                    self._fields(each, f"<{each.tag}>", {})
            else:
                words.append(self._word(each, place, met))
        if words or default:
            self.lines.add(f"{place}: {' | '.join(sorted(words))}{default}")

    def _word(self, kind, place, met):
        match kind:
            case inspect.NamedTupleType() if all(type(field.type) in _PLAIN for field in kind.fields):
                return f"[{', '.join(f'{field.name} {_PLAIN[type(field.type)]}' for field in kind.fields)}]"
            case inspect.StructType() | inspect.NamedTupleType() if kind.cls in met:
                return f"as {met[kind.cls]}"
            case inspect.StructType() | inspect.NamedTupleType():
                met[kind.cls] = place
                is_list = isinstance(kind, inspect.NamedTupleType) or kind.array_like
                self._fields(kind, place, met)
                return f"[{', '.join(field.name for field in kind.fields)}]" if is_list else "table"
            case inspect.ListType() | inspect.VarTupleType() if type(kind.item_type) in _PLAIN:
                return f"list of {_PLAIN[type(kind.item_type)]}"
            case inspect.ListType() | inspect.VarTupleType():
                self.describe(kind.item_type, f"{place} []", met)
                return "list"
            case inspect.TupleType():
                items = (self._item(item, f"{place} [{number}]", met) for number, item in enumerate(kind.item_types))
                return f"[{', '.join(items)}]"
            case inspect.DictType():
                return f"map of {self._item(kind.value_type, f'{place} []', met)}"
            case inspect.EnumType():
                return " | ".join(sorted(repr(member.value) for member in kind.cls))
            case inspect.LiteralType():
                return " | ".join(sorted(map(repr, kind.values)))
        return _PLAIN[type(kind)]  # any other, such as a float or a set, does not come back exactly

    def _item(self, kind, place, met):
        if type(kind) not in _PLAIN:
            self.describe(kind, place, met)
        return _PLAIN.get(type(kind), "...")

    def _fields(self, kind, place, met):
        """A default is part of the format, since a field that has its default may be left out."""
        for field in sorted(kind.fields, key=lambda field: field.encode_name):
            self.describe(field.type, f"{place} {field.encode_name}", met, "" if field.required else _default(field))


def _default(field):
    default = field.default_factory() if field.default is msgspec.NODEFAULT else field.default
    return f" = {layout.canonical(default).decode()}"
