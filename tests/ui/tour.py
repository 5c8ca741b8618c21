"""A walk through every screen, and a proofreader of the words on each."""

from itertools import combinations

import pygame

from game import ai
from game.engine.dice import Dice
from game.engine.tactics.sandbox import finished
from game.play.match import HUMAN, Match, seated_sides
from game.play.opening import open_named
from game.ui import canvas
from game.ui.replay import ReplayScene
from game.ui.scenes.battle import BattleScene
from game.ui.scenes.handover import HandOverScene


def misprints(player, monkeypatch):
    """The words of a frame that are cut short, leave the window or overprint others. A box hides those beneath."""
    printed, last = [], []
    label, box, text = canvas.Canvas.label, canvas.Canvas.box, canvas.text

    def noted_label(self, words, *place, **style):
        rect = label(self, words, *place, **style)
        shown, picture = last.pop()
        if self.surface.size == (1, 1):  # it is only being measured
            return rect
        printed.append((words, shown, picture.get_bounding_rect(160).move(self.pixels(rect).topleft)))
        return rect

    def noted_box(self, rect, fill, *style, **more):
        if self.surface.size != (1, 1) and (len(fill) == 3 or fill[3] >= 170):
            place = self.pixels(rect)
            printed[:] = [each for each in printed if not place.colliderect(each[2])]
        box(self, rect, fill, *style, **more)

    with monkeypatch.context() as patch:
        patch.setattr(canvas, "text", lambda *given: last.append((given[0], text(*given))) or last[-1][1])
        patch.setattr(canvas.Canvas, "label", noted_label)
        patch.setattr(canvas.Canvas, "box", noted_box)
        player.app.layers.clear()
        player.app.step(0)
    window, inked = player.app.screen.get_rect(), [each for each in printed if each[2]]
    return [
        *(f"cut short: {words}" for words, shown, _ in inked if shown != words),
        *(f"off the window: {words}" for words, _, rect in inked if not window.contains(rect)),
        *(f"overprinted: {a[0]} / {b[0]}" for a, b in combinations(inked, 2) if a[2].inflate(-2, -2).colliderect(b[2])),
    ]


def menus(player):
    """From the menu and back to it."""
    visits = {
        "settings": ["Settings"],
        "keys": ["Settings", "page Keys"],
        "rules": ["Rules"],
        "players": ["Players"],
        "keyboard": ["Players", "Keyboard"],
        "files": ["Open a file", "Your folder"],
        "skirmish": ["Skirmish"],
        "new map": ["Skirmish", "New map", "Fair enemy"],
        "roster": ["Skirmish", "red units"],
        "deploy": ["Skirmish", "Deploy"],
        "tutorial": ["Tutorial"],
    }
    yield "menu"
    yield from _visited(player, visits)


def warbands(player):
    """From the menu, with one warband at hand."""
    camp = ["Warbands", "Go on"]
    visits = {
        "hall": ["Warbands"],
        "founding": ["Warbands", "New warband"],
        "fire": camp,
        "band": [*camp, "The whole band"],
        "tent": [*camp, "member 1"],
        "recruits": [*camp, "Recruit"],
        "campaigns": [*camp, "Campaign"],
        "foray": [*camp, "Skirmish"],
    }
    yield from _visited(player, visits)


def _visited(player, visits):
    for name, buttons in visits.items():
        for button in buttons:
            player.press(button)
        yield name
        player.app.close_above(player.app.scenes[0])
        player.app.step(0)


def sit(player, name, seed=3):
    battle = open_named(name, Dice(seed)).battle
    match = Match(battle, {side: "easy" if number else HUMAN for number, side in enumerate(seated_sides(battle))})
    match.sitting.referee = True
    player.app.close_above(player.app.scenes[0])
    player.app.push(BattleScene(player.app, match))
    player.wait()


def turns(player, count):
    """A person's turns, each with what can be pointed at in it."""
    for turn in range(count):
        if player.battle.decision is None:
            return
        if commander := player.director.commander:
            player.app.mouse, player.screen.cursor = None, next(reversed(commander.reach), None)
            yield f"turn {turn}, a tile"
            player.key(pygame.K_TAB)
            yield f"turn {turn}, a target"
            player.key(pygame.K_e)
            yield f"turn {turn}, its parts"
            player.screen.cursor = None
        player.app.close_above(player.screen)
        player.director.give([finished(ai.think(player.battle, "normal"))])
        player.wait()


def over_a_battle(player):
    visits = {
        "help": [pygame.K_h],
        "log": [pygame.K_l, pygame.K_UP],
        "survey": [pygame.K_F2],
        "referee": [pygame.K_F3],
        "order": [pygame.K_SLASH],
        "pause": [pygame.K_ESCAPE],
    }
    for name, keys in visits.items():
        player.key(*keys)
        yield name
        player.key(pygame.K_ESCAPE)
    for button in ("Save", "Report"):
        player.key(pygame.K_ESCAPE)
        player.press(button)
        yield button.lower()
        player.key(pygame.K_ESCAPE)
    colour = player.director.tableau.colours["blue"]
    for name, scene in (
        ("replay", ReplayScene(player.app, player.battle, player.screen.match.sitting, print)),
        ("hand-over", HandOverScene(player.app, "Blue", "blue", colour, print, print)),
    ):
        player.app.push(scene)
        player.app.step(0.5)
        yield name
        player.app.close(scene)
