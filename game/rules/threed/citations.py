"""The heading in the manual for each line of the log."""

from game.engine.events import RoundBegan, WentOut
from game.engine.mechanics.timeline import InitiativeRolled
from game.engine.showing.citations import ByWording, Citations
from game.rules.threed.events import Checked, DeathChecked, Moved, Noted, PointsChanged, Struck, Wounded

_ROUND, _WALKING, _WOUNDS, _SKILLS = "The round", "Movement †", "Wounds", "Skills"

cite = Citations(
    "3d-rpg",
    {
        Checked: ByWording(_SKILLS, {"(passes|fails) the check at ": "A map's checks †"}),
        DeathChecked: _WOUNDS,
        InitiativeRolled: _ROUND,
        Moved: _WALKING,
        Noted: ByWording(_ROUND, {r"(loses|has) \d+ rank": "Options", r"loses \d+ second": _SKILLS}),
        PointsChanged: ByWording(_SKILLS, {"sprints ": _WALKING, "tires ": _ROUND}),
        RoundBegan: _ROUND,
        Struck: "A blow",
        WentOut: _WOUNDS,
        Wounded: _WOUNDS,
    },
)
