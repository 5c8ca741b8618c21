"""The heading in the manual for each line of the log."""

from game.engine.events import Joined, RoundBegan, Teleported, WentOut
from game.engine.showing.citations import ByWording, Citations
from game.rules.dragon.events import (
    Announced,
    Assailed,
    Breathed,
    Changed,
    Damaged,
    InitiativeRolled,
    Moved,
    OddPoint,
    Rolled,
    SpellCast,
    TieRolled,
)

_ROUND, _WALKING, _ATTACK, _SPELLS, _DRAGONS = "The round", "Movement †", "An attack", "Spells", "Dragons"
_EFFECTS = "Effects †"

cite = Citations(
    "dragon-dice",
    {
        Announced: _EFFECTS,
        Assailed: ByWording(
            _ATTACK,
            {
                "takes a free attack": _WALKING,
                "attacks all around|rears up": _DRAGONS,
                "answers |is provoked by ": "Icons",
            },
        ),
        Breathed: _DRAGONS,
        Changed: ByWording(
            _EFFECTS,
            {
                "is knocked down|stands up": _DRAGONS,
                "rises again|mutates": "Species",
                "is buried": "Units",
                "is too (great|big) for ": "Icons",
            },
        ),
        Damaged: ByWording(_ATTACK, {r"takes .* from \w+ breath": _DRAGONS}),
        InitiativeRolled: _ROUND,
        Joined: ByWording(_EFFECTS, {"rises again": "Units"}),
        Moved: ByWording(_WALKING, {"advances to": _DRAGONS}),
        OddPoint: _DRAGONS,
        Rolled: ByWording(
            "Rolls",
            {
                r".*: (\d+|no) saves?(, less \d+)?\.$": _ATTACK,
                r".* to spend\.$|.* (more|extra) actions?\.$": _SPELLS,
                ".*, so it (passes|fails) ": "Checks",
                r".* against mutation\.$": "Species",
                r".*(dispelled|rises whole|does not rise)\.$": "Icons",
            },
        ),
        RoundBegan: _ROUND,
        SpellCast: _SPELLS,
        Teleported: _WALKING,
        TieRolled: _ROUND,
        WentOut: ByWording("Units", {"is out: it has left": _DRAGONS, "is out: it vanishes": _EFFECTS}),
    },
)
