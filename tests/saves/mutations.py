"""Saves that are changed at random and given a checksum to match, and all that a player might then do with them."""

import json
from contextlib import suppress
from pathlib import Path

import msgspec
import pygame

from game import ai
from game.draw.camera import Camera
from game.draw.painter import Painter
from game.draw.still import scene_of
from game.engine.problems import InputError
from game.engine.refusals import OrderError
from game.engine.replay import DivergedError, Replay
from game.files.saves import encode
from game.files.saves.layout import canonical, digest
from game.files.saves.reading import load
from game.play.record import state_json
from game.rules import RULESETS
from tests.saves.battles import any_order

_NUMBERS = (0, 1, -1, 2, 7, 99, -1000, 10**6, 2**31, 10**30)
_TEXTS = ("", "nobody", "../../x", "\0\n", "x" * 300)
_FAVOURED = 5 * (("snapshot", "entities"),) + 2 * (("snapshot", "stack"),)
_STRANGERS = (None, True, 0.5, [], {}, "", 0)


def sealed(document):
    """As someone would write it who knew how the checksum is made."""
    return msgspec.json.encode(document | {"checksum": digest([canonical(document["battle"])])})


def opened(data):
    return load(data, Path("save.json"), RULESETS)


def mutated(data, chance):
    """The save with one change, and a note of what that was."""
    document = msgspec.json.decode(data)
    battle = document["battle"]
    holder, key, path = _somewhere(battle, chance.choice([*_FAVOURED, *zip(battle)]), chance)
    before = json.dumps(holder[key])[:60]
    change = _change(holder, key, chance, battle)
    return sealed(document), f"{'.'.join(path)}: {before} {change}"


def _somewhere(battle, start, chance):
    """By a random way down, so that a short list of steps is met as often as a long sheet."""
    holder, (key, *rest), path = battle, start, []
    while isinstance(inner := holder[key], list | dict) and inner and (rest or chance.random() < 0.92):
        path.append(inner.get("type", str(key)) if isinstance(inner, dict) else str(key))
        keys = range(len(inner)) if isinstance(inner, list) else [k for k in inner if k != "type"] or ["type"]
        is_entity = isinstance(inner, list) and [*map(type, inner)] == [str, list] and chance.random() < 0.9
        holder, key = inner, rest.pop(0) if rest else 1 if is_entity else chance.choice(keys)
    return holder, key, [*path, str(key)]


def _change(holder, key, chance, battle):
    old, luck = holder[key], chance.random()
    if luck < 0.12:
        del holder[key]
        return "removed"
    if luck < 0.2 and isinstance(holder, list):
        holder.insert(chance.randrange(len(holder)), old)
        return "doubled"
    if luck < 0.25 or old is None:
        holder[key] = chance.choice([*_STRANGERS, *_TEXTS, *_NUMBERS])
    elif isinstance(old, bool):
        holder[key] = not old
    elif isinstance(old, int):
        holder[key] = chance.choice([*_NUMBERS, old + 1, old - 1, -old])
    elif isinstance(old, str):
        holder[key] = chance.choice([*_TEXTS, *(unit for unit, _ in battle["snapshot"]["entities"][:5]), "red"])
    elif isinstance(old, list):
        holder[key] = chance.choice([[], old[1:], old[:-1], old[::-1], old * 2])
    else:
        holder[key] = {name: value for name, value in old.items() if name == "type" or chance.random() < 0.7}
    return f"to {json.dumps(holder[key])[:60]}"


def paint(scene):
    surface = pygame.Surface((160, 100))
    camera = Camera(surface.get_rect(), top_down=False)
    camera.fit(scene.board)
    Painter().paint(surface, camera, scene)


def is_played(data, chance, orders, show=lambda scene: None):
    """False if the save is clearly refused. Anything but a refusal is raised."""
    try:
        battle = opened(data).battle
    except InputError as error:
        assert str(error).startswith("save.json: this save is damaged") and ";" in str(error) and len(str(error)) < 400
        return False
    for side in (None, *(side.name for side in battle.view().sides)):
        json.dumps(state_json(battle, side))
    show(scene_of(battle.view()))
    with suppress(DivergedError):
        Replay(battle).at(min(3, len(battle.history.orders)))
    for number in range(orders):
        if battle.decision:
            _take_a_turn(battle, chance, thinks=number == orders - 1)
    json.dumps(state_json(battle, None))
    encode(battle)
    return True


def _take_a_turn(battle, chance, thinks):
    rules, decision, order = battle.rules, battle.decision, any_order(battle, chance)
    if decision.kind == "order":
        view = battle.view(decision.side)
        rules.preview(view, order), rules.phases(view, order.unit), rules.actions(view, order.unit)
    with suppress(OrderError):  # an entered die may be one that cannot be shown
        battle.submit(ai.decide(battle, "normal") if thinks else order)
