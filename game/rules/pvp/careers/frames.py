"""The bodies that a random unit may have. Their texts draw numbers as those of the armoury do."""

from typing import NamedTuple


class Frame(NamedTuple):
    """`ratings` are for concrete, earth, sand, water and swamp. In `parts`, ARMOUR stands for the material."""

    title: str
    look: str
    parts: tuple[str, ...]
    criticals: tuple[str, ...]
    mp: str
    ratings: str
    initiative: str
    materials: tuple[str, ...]
    movement: tuple[str, ...] = ("Climb Cost: 1", "Climb Max: 1", "Jump Cost: 1", "Jump Max: 1")


MATERIALS = {
    "Kevlar": "",
    "Metal": "",
    "Leather": "Reduces physical damage by 2DP.",
    "Ceramic": "Reduces damage from bullets (except piercing rounds) by 2DP.",
    "Mesh": "Reduces energy damage by 4DP.",
    "Composite": "Reduces damage from bullets and explosions by 2DP. Weak to energy.",
}
"""Each with its note, if it needs one."""

_HUMAN_CRITICALS = (
    "Open wounds: -10 Stamina per turn",
    "Head, Neck, Torso: Instant Kill",
    "Either hand: Cannot reload",
    "Both hands: Cannot fight",
    "Either foot: -1 MP",
    "Both feet, any leg/knee/thigh, Waist: -3 MP (including the foot)",
)


def _human(head: str, neck: str, torso: str, limbs: int) -> tuple[str, ...]:
    armour = {"Head": head, "Neck": neck, "Torso": torso, "Waist": limbs}
    armour |= {f"L/R {pair}": limbs for pair in ("Shoulders", "Elbows", "Arms", "Thighs", "Knees", "Legs")}
    armour |= {f"L/R {pair}": limbs // 2 for pair in ("Hands", "Ankles", "Feet")}
    lines = [f"{part}: 100/{dp} (Flesh/ARMOUR)" for part, dp in armour.items()]
    return (*lines[:3], f"Back: {limbs} (ARMOUR)", *lines[3:])


RIFLEMAN = Frame(
    "soldier", "soldier", _human("80", "30", "100", 60), _HUMAN_CRITICALS, "4", "BBBCD", "130", ("Kevlar",)
)

INFANTRY = (
    Frame(
        "scout",
        "climber",
        _human("{25,40,55}", "{30,45}", "{35,50,65}", 30),
        _HUMAN_CRITICALS,
        "{4.5,5}",
        "BBBCC",
        "{140,145,150}",
        ("Leather", "Kevlar", "Mesh"),
        ("Climb Cost: 0.5", "Climb Max: {1,2}", "Jump Cost: 0.5", "Jump Max: 2"),
    ),
    RIFLEMAN._replace(
        title="trooper",
        parts=_human("{45,70,100}", "{35,60,80}", "{55,90,120}", 60),
        initiative="{125,130,135}",
        materials=("Kevlar", "Kevlar", "Ceramic", "Mesh"),
    ),
    Frame(
        "heavy trooper",
        "warden",
        _human("{70,100,120}", "{60,75,90}", "{100,120,140}", 80),
        _HUMAN_CRITICALS,
        "{3,3.5}",
        "BBCDE",
        "{110,115,120}",
        ("Metal", "Ceramic", "Composite"),
    ),
)

MACHINES = (
    Frame(
        "hovering drone",
        "drone",
        (
            "Hull: {90,100,110}/{40,50,60} (Alloy/ARMOUR)",
            "Camera: 30 (Glass), mounted on Hull",
            "L/R Rotors: {30,40} (Alloy), attached to Hull",
        ),
        ("Hull: Instant Kill", "Camera: FOV-3", "Either rotor: -2 MP", "Both rotors: Loses hover"),
        "{4.5,5,5.5}",
        "-----",
        "{140,150}",
        ("Mesh", "Kevlar", "Ceramic"),
        ("Climb Cost: 0.5", "Climb Max: 2", "Jump Cost: 1", "Jump Max: 1", "Hover: yes"),
    ),
    Frame(
        "four-legged crawler",
        "crawler",
        (
            "Hull: {100,110,120}/{50,65,80} (Steel/ARMOUR)",
            "Camera: 40/20 (Glass/ARMOUR), mounted on Hull",
            *(
                f"{end} {side} Leg: 45 (Steel), attached to Hull"
                for end in ("Front", "Rear")
                for side in ("Left", "Right")
            ),
        ),
        ("Hull: Instant Kill", "Camera: FOV-3", "Any leg: -1 MP", "3 legs: Cannot move"),
        "{4,4.5,5}",
        "BBBEB",
        "{125,135}",
        ("Metal", "Ceramic", "Mesh"),
        ("Climb Cost: 0.5", "Climb Max: 2", "Jump Cost: 1", "Jump Max: 1", "Wall-jump: 3 levels"),
    ),
    Frame(
        "two-legged walker",
        "walker",
        (
            "Hull: {160,180,200}/{90,110} (Steel/ARMOUR)",
            "Reactor: {110,130,150}/{60,80} (Steel/ARMOUR), attached to Hull",
            "Camera: 35 (Glass), mounted on Hull",
            "L/R Legs: 80/{40,60} (Steel/ARMOUR), attached to Hull",
        ),
        ("Hull, Reactor: Instant Kill", "Camera: FOV-3", "Either leg: -1.5 MP", "Both legs: Cannot move"),
        "{3,3.5}",
        "BBDCE",
        "{100,110}",
        ("Metal", "Composite"),
        ("Climb Cost: 1.5", "Climb Max: 1", "Jump Cost: 1", "Jump Max: 0"),
    ),
)

GIVEN_NAMES = (
    *("Ada", "Bram", "Cleo", "Dov", "Edda", "Fitz", "Greta", "Hale", "Ines", "Joss", "Kemi", "Lev", "Mina", "Nils"),
    *("Odile", "Piet", "Quinn", "Rhea", "Sami", "Tova", "Ugo", "Vera", "Wen", "Yara", "Zeke"),
)
SURNAMES = (
    *("Abara", "Brandt", "Castell", "Dunmore", "Eze", "Farrow", "Galt", "Hollis", "Ishida", "Jansen", "Kovac"),
    *("Lund", "Moreau", "Novak", "Okoro", "Pryce", "Quill", "Reyes", "Sato", "Thorne", "Varga", "Wick", "Yilmaz"),
)
MODELS = (
    *("Anvil", "Badger", "Cicada", "Dredger", "Earwig", "Ferret", "Gadfly", "Harrow", "Ibis", "Jackdaw", "Kestrel"),
    *("Locust", "Mantis", "Nettle", "Osprey", "Pike", "Ratchet", "Shrike", "Tinker", "Urchin", "Vole", "Weevil"),
)
