"""Gives each parser damaged input. It must refuse with the place and the mend, or give something that plays.

A target takes a source of chance and an empty folder, leaves its input there, and returns whether that was accepted.
"""

import json
import re
import shutil
from functools import cache, partial
from random import Random

from game import ai, api
from game.engine.dice import Dice, mix
from game.files import saves
from game.files.cards import shelf_for
from game.files.checks import check
from game.files.library import read_candidate
from game.files.sheets import shipped_units
from game.files.shipped import CAMPAIGNS, CARDS, DOCS, MAPS, STARTERS, shipped_scenarios
from game.files.sources import Kind, open_source
from game.play.record import state_json
from game.play.skirmishing.fairness import strength_of
from game.rules import RULESETS, careers_of
from tests.cli.terminal import highground
from tests.stress import garbling
from tests.stress.garbling import garbled
from tests.tiled import large
from tests.tiled.samples import JSON_MAP, XML_MAP
from tests.tiled.tmx import layer, tmx
from tests.tiled.village import write_village

_ORDERS = 6
_TOML = (garbling.toml_pair,)
_PROSE = (garbling.number, garbling.word, garbling.line)
_LONGEST_MESSAGE = 600
_DUEL = 'ruleset = "{}"\nmap = "yard.tmx"\n' + "".join(
    f'[[unit]]\nid = "{side}"\nside = "{side}"\nsheet = "input"\nat = [{x}, 1]\n' for side, x in (("a", 1), ("b", 5))
)
_ODDS = (
    *("d8r>6", "2d10r>=7", "d20r>5<10", "2d6r=7,11", "d6r=ODD", "d6r/3", "d4", "75% (x3)", "10d100r>50", "chance<=100"),
    *("d8r>6 (3-round burst)", "d8r>6 (25%)", "d6r/3 (if r>3, 4=1, 5=2, 6=3; 3-round combo)"),
)
_MEDDLING = ("undo", "redo", "concede", "concede blue", "roll 3", "set {} at 2,2", "set {} hp 3", "reload {} afresh")


def run(name, seed, folder):
    return TARGETS[name](Random(mix(seed, name)), folder)


def _texts(paths):
    return [path.read_text(encoding="utf-8") for path in paths]


def _write(path, text, chance=None):
    encoding = chance.choice(("utf-8",) * 27 + ("utf-8-sig", "utf-16", "cp1252")) if chance else "utf-8"
    path.write_bytes(text.encode(encoding, errors="replace"))
    return path


def _checked(path):
    findings = check(path)
    json.dumps(findings.fields, allow_nan=False)
    for problem in findings.problems:
        is_placed = problem.line or findings.kind in (Kind.MAP, None) or problem.file != str(path)
        assert problem.file and is_placed, f"no place: {problem}"
        assert problem.severity == "warning" or "; " in problem.message, f"no mend: {problem}"
        assert len(problem.message) < _LONGEST_MESSAGE, f"too long: {problem}"
    return findings


def _play(path, chance):
    """A few orders, what the window would ask before each, and a save that must open again."""
    battle = open_source(path, Dice(chance.randrange(1000))).battle
    for number in range(_ORDERS):
        if decision := battle.decision:
            order = ai.decide(battle, "random" if number else "normal")
            if decision.kind == "order":
                view, rules = battle.view(decision.side), battle.rules
                rules.preview(view, order), rules.actions(view, order.unit), rules.card(view, order.unit)
            battle.submit(order)
    saves.write_save(battle, save := path.with_name("save.json"))
    assert state_json(saves.read_save(save), None) == state_json(battle, None), "its save differs"


@cache
def _sheets(rules):
    made = [careers_of(rules).random_sheet(shelf_for(rules), seed) for seed in range(4)]
    return _texts([*shipped_units(rules), *STARTERS.glob(f"{rules.name}.*")]) + made


def _try_unit(rules, chance, path):
    findings = _checked(path)
    if findings.ok and findings.kind is Kind.SHEET and findings.fields["ruleset"] == rules.name:
        assert strength_of(rules, read_candidate(path, rules).profile) > 0
        _write(path.with_name("yard.tmx"), tmx(layer("cccccccccc " * 4), width=10, height=4))
        if _checked(duel := _write(path.with_name("duel"), _DUEL.format(rules.name))).ok:
            _play(duel, chance)
    return findings.ok


def sheet(rules, chance, folder):
    texts = _sheets(rules)
    text = garbled(chance.choice(texts), chance, texts, _TOML if careers_of(rules).suffix == ".toml" else _PROSE)
    return _try_unit(rules, chance, _write(folder / "input", text, chance))


@cache
def _cards(rules):
    """Each card, with the sheets that name it."""
    cards = (
        c
        for text in _texts(sorted((CARDS / rules.name).glob("*.toml")))
        for c in re.findall(r"(?ms)^\[\[\w+\]\].*?(?=^\[\[\w+\]\]|\Z)", text)
    )
    named = ((card, re.search(r'(?m)^name = ("[^"]*")', card)) for card in cards)
    return {card: [text for text in _sheets(rules) if name and name[1] in text] for card, name in named}


def cards(rules, chance, folder):
    """It lies beside a sheet, and takes the place of the shipped card of its name."""
    users = _cards(rules)
    card = chance.choice([card for card in users if users[card] or chance.random() < 0.3])
    text = f'ruleset = "{rules.name}"\n{garbled(card, chance, list(users), _TOML)}'
    is_sound = _checked(_write(folder / "cards.toml", text, chance)).ok
    _try_unit(rules, chance, _write(folder / "input", chance.choice(users[card] or _sheets(rules))))
    return is_sound


def _try_battle(path, chance):
    findings = _checked(path)
    if findings.ok and len(findings.fields.get("sides", ())) > 1:
        _play(path, chance)
    return findings.ok


def scenario(chance, folder):
    texts = _texts(shipped_scenarios())
    return _try_battle(_write(folder / "input", garbled(chance.choice(texts), chance, texts, _TOML), chance), chance)


def campaign(chance, folder):
    shutil.copytree(CAMPAIGNS / "drowned-bell", own := folder / "campaign")
    text = (path := own / "campaign.toml").read_text(encoding="utf-8")
    battles = re.split(r"(?m)^(?=\[\[battle\]\])", text)
    short = battles[0] + chance.choice(battles[1:])
    return _checked(_write(path, garbled(short, chance, [text], _TOML), chance)).ok


@cache
def _plain_maps():
    forms = [large.document(form, 2, [("Ground", large.spelled(form, [1] * 4))]) for form in large.FORMS]
    endless = [large.endless(form, 16) for form in ("csv", "zlib", "json", "json-zlib")]
    return [*forms, *endless, *[XML_MAP, json.dumps(JSON_MAP), large.crowd("csv", 2), large.crowd("json", 2)] * 3]


def tiled_map(chance, folder):
    """One file is damaged: the map in any of its forms, or a tileset, template or project that it uses."""
    match chance.randrange(4):
        case 0:
            path = write_village(folder, isometric=chance.random() < 0.3)
        case 1:
            shutil.copytree(
                MAPS, folder, dirs_exist_ok=True, ignore=shutil.ignore_patterns("*.tmx", "scenarios", "campaigns")
            )
            path = folder / "input"
            shutil.copy(chance.choice((STARTERS / "map.tmx", MAPS / "courtyard.tmx", MAPS / "hollow.tmx")), path)
            _write(path, path.read_text(encoding="utf-8").replace("../../maps/", ""))
        case _:
            path = _write(folder / "input", chance.choice(_plain_maps()))
    files = [file for file in sorted(folder.rglob("*.*")) if file.read_bytes().lstrip()[:1] in (b"<", b"{")]
    text = (victim := chance.choice([path, path, chance.choice(files or [path])])).read_text(encoding="utf-8")
    change = garbling.json_value if text.startswith("{") else garbling.xml_attribute
    _write(victim, garbled(text, chance, [text, XML_MAP], (change,)), chance)
    return _try_battle(path, chance)


@cache
def _documented_orders():
    return re.findall(r"`\w+(: [a-z]+[^`]*)`", "".join(_texts(sorted(DOCS.glob("*.md")))))


def orders(chance, folder):
    """Many lines in one battle. One that is refused must change nothing."""
    battle, lines = api.open_battle(chance.choice(shipped_scenarios()), chance.randrange(1000)), []
    accepted = False
    for _ in range(_ORDERS):
        if not (legal := battle.legal_orders()):
            break
        verbs = {line.partition(": ")[2].partition(" ")[0]: line for line in chance.sample(legal, len(legal))}
        unit, before = legal[0].partition(":")[0], battle.state()
        kin = [*verbs.values(), chance.choice(_MEDDLING).format(unit), unit + chance.choice(_documented_orders())]
        for _ in range(10):
            lines.append(garbled(chance.choice(kin), chance, kin, _PROSE[:2]))
            _write(folder / "input", "\n".join(lines))
            try:
                battle.order(lines[-1])
            except api.OrderError as error:
                assert error.reason and 0 < len(str(error)) < _LONGEST_MESSAGE, f"too long: {error}"
            else:
                accepted = True
                break
            assert battle.state() == before, "a refused order changed the battle"
        else:
            battle.order(chance.choice(list(verbs.values())))
    battle.save(folder / "save.json")
    assert api.open_battle(folder / "save.json").state() == battle.state(), "its save differs"
    return accepted


def odds(chance, folder):
    text = garbled(chance.choice(_ODDS), chance, _ODDS, _PROSE[:2])
    _write(folder / "input", text)
    result = highground("odds", "--json", "--", text)
    if result.status:
        assert (result.status, result.err[:6]) == (2, "EXPR: "), result.err
        assert "; " in result.err and len(result.err) < _LONGEST_MESSAGE, f"no mend, or too long: {result.err}"
    else:
        assert abs(sum(result.json["distribution"].values()) - 1) < 1e-9, "its chances do not come to 1"
    return not result.status


TARGETS = {
    **{f"{name}-sheet": partial(sheet, rules) for name, rules in RULESETS.items()},
    **{f"{name}-cards": partial(cards, rules) for name, rules in RULESETS.items() if (CARDS / name).is_dir()},
    "scenario": scenario,
    "campaign": campaign,
    "map": tiled_map,
    "orders": orders,
    "odds": odds,
}
