"""The heading in the manual for each line of the log."""

from game.engine.events import RoundBegan, TerrainChanged, Turned, WentOut
from game.engine.mechanics.timeline import InitiativeRolled
from game.engine.showing.citations import ByWording, Citations
from game.rules.pvp.events import AttackRolled, Bled, Changed, Cracked, Damaged, Drew, Fell, Maimed, Mended, Moved, Used

_PASSIVES, _LOST, _FALLS, _EFFECTS, _TERRAIN = "Passive commands", "Lost parts", "Falls †", "Effects †", "Terrain †"

cite = Citations(
    "pvp-rp",
    {
        AttackRolled: ByWording(
            "Commands",
            {
                r".* dodged\.$": "Guards †",
                r".*(stray(s|ing) \d|on a d\d+\)\.$)": "Options †",
                "strikes back at ": _PASSIVES,
            },
        ),
        Bled: _LOST,
        Changed: ByWording(
            _EFFECTS,
            {
                "begins |readies |has lost its (mark|target)": "Delayed commands †",
                r"takes \d+ on its |'s .* absorbs \d": "Guards †",
                r"suffers |benefits |gains \D|is untouched by |is rid of |no longer has |'s .* wears? off": "Ailments",
                "is hidden by steam": _TERRAIN,
                "now has ": "Manual commands †",
            },
        ),
        Cracked: _TERRAIN,
        Damaged: "Damage",
        Drew: "Commands",
        Fell: _FALLS,
        InitiativeRolled: "Turns",
        Maimed: _LOST,
        Mended: _EFFECTS,
        Moved: "Movement",
        RoundBegan: "Turns",
        TerrainChanged: _TERRAIN,
        Turned: _PASSIVES,
        Used: "Commands",
        WentOut: ByWording(_LOST, {"is out: fell ": _FALLS}),
    },
)
