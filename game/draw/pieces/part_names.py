"""What the name of a part says about it. The words are English, and any others are passed over."""

import re
from typing import NamedTuple

LEFT, RIGHT = 1, -1
"""A body that faces the player has its left on the right of the picture."""

_SIDES = {"left": LEFT, "l": LEFT, "port": LEFT, "right": RIGHT, "r": RIGHT, "starboard": RIGHT}
_ENDS = {
    "front": "front fore forward foreleg forepaw",
    "middle": "middle mid centre center",
    "rear": "rear hind aft back hindleg hindpaw",
}
_KINDS = {
    "head": "head skull face cockpit turret horn ear",
    "neck": "neck throat",
    "eye": "eye camera sensor periscope optic lens visor radar antenna",
    "jaw": "jaw mandible fang mouth muzzle snout beak tusk",
    "trunk": "torso body chest trunk hull core thorax carapace chassis",
    "belly": "belly waist abdomen flank hindquarter",
    "arm": "arm shoulder elbow forearm manipulator tentacle",
    "hand": "hand wrist fist finger claw pincer gripper",
    "leg": "leg foreleg hindleg thigh knee hip haunch wheel track tread",
    "foot": "foot feet ankle shin strut paw forepaw hindpaw hoof hooves talon",
    "wing": "wing rotor propeller fan thruster jet",
    "tail": "tail sting stinger spinneret",
    "gun": "gun cannon autocannon emitter laser blaster rifle weapon",
    "mortar": "mortar launcher missile rocket",
    "engine": "engine reactor radiator generator battery",
    "pack": "pack backpack jetpack tank radio",
}
_END_OF, _KIND_OF = ({word: key for key, row in table.items() for word in row.split()} for table in (_ENDS, _KINDS))


class Sense(NamedTuple):
    """Each is empty, or 0, if the name does not say."""

    kind: str
    side: int = 0
    end: str = ""

    def suits(self, other: "Sense") -> bool:
        """Whether they are of one kind, and neither gainsays the other."""
        return self.kind == other.kind and self.side * other.side >= 0 and len({self.end, other.end} - {""}) < 2


def words_of(name: str) -> list[str]:
    return re.findall(r"[^\W\d_]+", name.lower())


def stems_of(name: str) -> list[str]:
    """Each word, with and without a plural's ending. The last comes first, since a Sensor Head is a head."""
    return [stem for word in reversed(words_of(name)) for stem in (word, word.removesuffix("s"))]


def side_of(name: str) -> int:
    return next((_SIDES[word] for word in words_of(name) if word in _SIDES), 0)


def sense_of(name: str) -> Sense:
    kind, end = (next((table[stem] for stem in stems_of(name) if stem in table), "") for table in (_KIND_OF, _END_OF))
    return Sense(kind, side_of(name), end)


def is_plural(name: str) -> bool:
    return any(word.endswith(("s", "feet")) and word.removesuffix("s") in _KIND_OF for word in words_of(name))
