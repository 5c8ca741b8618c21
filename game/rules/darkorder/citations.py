"""The heading in the manual for each line of the log."""

from game.engine.events import RoundBegan, Teleported, WentOut
from game.engine.showing.citations import ByWording, Citations
from game.rules.darkorder.events import Changed, Checked, Damaged, DamagedByPower, HarmCast, Moved, Swung

_TURN, _POWERS, _STEALTH, _CHECKS = "A turn †", "Spells, abilities and items †", "Stealth †", "A map's checks †"
_UNHIDDEN = "strikes from hiding|comes out of hiding|is (spotted|revealed|(run|bumped) into|hurt, and)|stumbles on"

cite = Citations(
    "dark-order",
    {
        Changed: ByWording(_POWERS, {f"slips out of sight|{_UNHIDDEN}": _STEALTH}),
        Checked: ByWording(
            _STEALTH, {"resists |(does not|fails to) resist ": _POWERS, "(passes|fails) the check at ": _CHECKS}
        ),
        Damaged: ByWording("Stats", {r"loses \d+ HP to (an attack|.+'s )": "Attacks"}),
        HarmCast: _POWERS,
        Moved: ByWording(_TURN, {"is pushed|flees": _POWERS, "runs into": _STEALTH, "is stopped": _CHECKS}),
        RoundBegan: _TURN,
        DamagedByPower: _POWERS,
        Swung: "Attacks",
        Teleported: _POWERS,
        WentOut: "Stats",
    },
)
