"""The weapons, gear and knacks from which a random unit is put together, each as the lines that it adds to a sheet.

In any text, `{10-14}` stands for a number drawn from that range, and `{18,24,30}` for one of those listed.
"""

from typing import NamedTuple

from game.engine.english import counted


class Kit(NamedTuple):
    """A machine has it as a part, and anyone else carries it. If `how_many` is 0, it is only a knack."""

    name: str
    commands: tuple[str, ...]
    status: tuple[str, ...] = ()
    how_many: str = "1"
    note: str = ""
    look: str = ""


def _command(name: str, kind: str, reach: str, cost: str, effect: str, accuracy: str = "-", **more: str) -> str:
    condition = more.pop("Condition", "")
    fields = {"Range": reach, "Cost": cost, "Condition": condition, "Effect": effect, "Accuracy": accuracy} | more
    kind = kind if " " in kind else f"Active {kind}"
    return "\n".join([name, kind, *(f"{field}: {value}" for field, value in fields.items() if value)])


def _gun(name: str, reach: str, rounds: int, load: str, effect: str, accuracy: str, look: str = "", **more: str) -> Kit:
    shot = _command(name, "Primary", reach, counted(rounds, f"{name} round"), effect, accuracy, **more)
    reload = _command(f"Reload {name}", "Primary", "Self", f"1 {name} magazine", f"Reloads {name} rounds")
    return Kit(name, (shot, reload), (f"{name}: {load}",), look=look)


def _arm(name: str, kind: str, reach: str, cost: str, effect: str, accuracy: str, *status: str, **more: str) -> Kit:
    return Kit(name, (_command(name, kind, reach, cost, effect, accuracy, **more),), status)


def _spent(name: str, count: str, kind: str, reach: str, effect: str, accuracy: str = "-", **more: str) -> Kit:
    """An item that is used up."""
    return Kit(name, (_command(name, kind, reach, f"1 {name}", effect, accuracy, **more),), how_many=count)


def _knack(name: str, kind: str, reach: str, cost: str, effect: str, accuracy: str = "-", **more: str) -> Kit:
    return _arm(name, kind, reach, cost, effect, accuracy, **more)._replace(how_many="0")


_BARE = "2x damage against unarmoured targets"
_FLESH = "1.5x damage against flesh"
_BLAST = "DP to all parts; splash damage of 15DP to all parts within 1 tile"

CARBINE = _gun("Carbine", "2-5", 3, "18|2", f"12DP per hit to the target; {_BARE}", "d6r/3")
KNIFE = _arm("Knife", "Secondary", "1-1", "10 Stamina", "{13-16}DP to the target; 2x damage against flesh", "d12r>2")
BANDAGE = _spent("Bandage", "2", "Secondary", "0-1", "Heals 30 DP; cures Bleeding Out", Condition="Target is living")

FIREARMS = (
    _gun("Carbine", "{1,2}-5", 3, "{18,21,24}|{2,3}", "{11-14}DP per hit to the target; " + _BARE, "d6r/3"),
    _gun(
        "Battle Rifle",
        "{2,3}-6",
        2,
        "{16,20}|2",
        "{14-17}DP per hit to the target; " + _FLESH,
        "d8r>2 (2-round burst)",
        "sergeant",
    ),
    _gun("Machine Pistol", "1-4", 6, "{30,36}|{2,3}", "{7-9}DP per hit to the target; " + _BARE, "d6r/6"),
    _gun("Machine Gun", "3-{6,7}", 8, "{48,56}|1", "{7-8}DP per hit to the target; " + _FLESH, "d8r/8", "sapper"),
    _gun(
        "Scattergun",
        "1-3",
        1,
        "{4-6}|3",
        "{7-9}DP per hit to the target; half damage to linked parts; " + _FLESH,
        "d8r/8",
        "breacher",
    ),
    _gun(
        "Hunting Rifle",
        "4-{7,8}",
        1,
        "{4,5}|2",
        "{30-36}DP to the target; " + _FLESH,
        "d8r>2",
        "marksman",
        Damage="piercing bullet",
    ),
    _arm(
        "Arc Rifle",
        "Primary",
        "2-5",
        "10 Charge",
        "{28-34}DP to the target; " + _FLESH,
        "d20r>4",
        "Charge: 40/40 (+{6-8}/turn)",
        Damage="energy",
    ),
    _arm(
        "Flamer",
        "Primary",
        "1-3",
        "10 Fuel",
        "{26-32}DP to the target; inflicts Burning; " + _FLESH,
        "d10r>1",
        "Fuel: {80,100}/100",
        Damage="energy",
    )._replace(note="Burning: {5-8} damage per turn for 2 turns.", look="sapper"),
)
BLADES = (
    _arm(
        "Halberd", "Primary", "1-2", "10 Stamina", "{40-48}DP to the target; " + _FLESH, "d12r>2", Damage="piercing"
    )._replace(look="lancer"),
    _arm(
        "Maul", "Primary", "1-1", "10 Stamina", "{55-65}DP to the target; 1.5x damage against machines", "d10r>2"
    )._replace(look="warden"),
    _arm("Sabre", "Secondary", "1-1", "10 Stamina", "{20-24}DP to the target; " + _FLESH, "d12r>2")._replace(
        look="climber"
    ),
)
SIDEARMS = (
    _gun("Pistol", "1-4", 3, "{9,12}|2", "{7-9}DP per hit to the target; " + _BARE, "d6r/3"),
    _gun("Revolver", "2-4", 2, "6|{2,3}", "{13-16}DP per hit to the target", "d4r/2"),
    _spent("Javelin", "{3-5}", "Primary", "2-5", "{22-28}DP to the target", "d8r>2"),
)
KNIVES = (
    KNIFE,
    _arm("Hatchet", "Primary", "1-1", "10 Stamina", "{32-40}DP to the target; " + _FLESH, "d8r>2"),
    _arm(
        "Baton", "Secondary", "1-1", "15 Stamina", "{12-16}DP to the target; inflicts Daze", "d6r>2", Cooldown="1 turn"
    ),
)
GEAR = (
    _spent("Grenade", "{1-3}", "Secondary", "3-4", "{30,35,40}" + _BLAST, "d12r>{6-8}", Damage="explosive"),
    _spent("Stun Grenade", "2", "Secondary", "3-5", "Inflicts Daze on everyone within 1 tile", "d6r>2"),
    _spent("Smoke Pot", "2", "Secondary", "1-5", "Creates smoke within 1 tile for 2 rounds"),
    _spent(
        "Medkit", "{3,4}", "Primary", "0-1", "Heals {40,45,50} DP; cures Bleeding Out", Condition="Target is living"
    )._replace(look="medic"),
    _spent("Patch Kit", "{2-4}", "Primary", "0-1", "Repairs {35,40,45} DP"),
    _spent("Canteen", "{2,3}", "Secondary", "Self", "Restores {30,40} Stamina"),
    _spent(
        "Dart", "3", "Secondary", "1-3", "5DP to the target; inflicts Poison", "d10r>3", Condition="Target is living"
    )._replace(note="Poison: {5-7} damage per turn for 3 turns. Only affects the living."),
)

KNACKS = (
    _knack(
        "Sidestep",
        "Passive Secondary",
        "Self",
        "20 Stamina",
        "Dodges the attack",
        "d6r>4",
        Condition="Unit is targeted",
    ),
    _knack("Sprint", "Tertiary", "Self", "25 Stamina", "+2 MP and +2 MP Max for 1 turn", Cooldown="2 turns"),
    _knack(
        "Riposte",
        "Passive Secondary",
        "1-1",
        "5 Stamina",
        "{14-20}DP to the target",
        "d6r>2",
        Condition="When attacked",
    ),
    _knack(
        "Second Wind",
        "Passive Tertiary",
        "Self",
        "",
        "Restores 40 Stamina; heals 20 DP to all parts",
        Condition="Stamina drops below 40",
        Uses="1 per battle",
    ),
    _knack(
        "Roll With It",
        "Passive Secondary",
        "Self",
        "10 Stamina",
        "Reduces the damage by 25%",
        Condition="Unit is targeted",
    ),
    _knack(
        "Guard",
        "Passive Secondary",
        "Self",
        "Shield DP",
        "Shield absorbs the damage; any overflow goes to the Left Arm",
        Condition="Unit is targeted",
    )._replace(status=("Shield: {40,50,60}",), look="warden"),
)

MOUNTED_GUNS = (
    _arm(
        "Autocannon",
        "Primary",
        "2-6",
        "4 Cannon Shells",
        "{10-13}DP per hit to the target; " + _FLESH,
        "d4r/4",
        "Cannon Shells: {48,56,64}",
    ),
    _arm(
        "Chain Gun",
        "Primary",
        "1-5",
        "8 Belt Ammo",
        "{6-7}DP per hit to the target; " + _FLESH,
        "d8r/8",
        "Belt Ammo: {96,120}",
    ),
    _arm(
        "Laser",
        "Primary",
        "2-{5,6}",
        "10 Charge",
        "{24-30}DP to the target; " + _FLESH,
        "d20r>4",
        "Charge: 40/40 (+8/turn)",
        Damage="energy",
    ),
    _arm(
        "Railgun",
        "Primary",
        "3-{7,8}",
        "1 Slugs",
        "{38-46}DP to the target",
        "d10r>3",
        "Slugs: {10-14}",
        Damage="piercing bullet",
    ),
)
MOUNTED_TOOLS = (
    _arm("Pincer", "Secondary", "1-1", "15 Stamina", "{14-18}DP to the target; " + _FLESH, "d10r>2"),
    _arm("Ram", "Primary", "1-1", "15 Stamina", "{32-40}DP to the target; knocks back 2 tiles", "d6r>1"),
    _arm(
        "Prod",
        "Secondary",
        "1-1",
        "20 Stamina",
        "{12-15}DP to the target, ignoring armour; inflicts Shock",
        "d8r>3",
        Damage="energy",
        Uses="1 per turn",
    ),
    _arm(
        "Rocket Pod", "Primary", "3-7", "1 Rockets", "{30,35}" + _BLAST, "d10r>4", "Rockets: {2,3}", Damage="explosive"
    ),
)
SYSTEMS = (
    _knack(
        "Evade", "Passive Secondary", "Self", "25 Stamina", "Dodges the attack", "d4r=4", Condition="Unit is targeted"
    ),
    _knack(
        "Self-Repair",
        "Passive Tertiary",
        "Self",
        "5 Stamina",
        "Repairs {8-12} DP to the Hull",
        Condition="At the start of its turn; Hull DP below 60%",
    ),
    _knack(
        "Deflect", "Passive Secondary", "Self", "Screen DP", "Screen absorbs the damage", Condition="Unit is targeted"
    )._replace(status=("Screen: 30/30 (+{3-5}/turn)",)),
    _knack("Overdrive", "Tertiary", "Self", "25 Stamina", "+2 MP and +2 MP Max for 1 turn", Cooldown="2 turns"),
)
