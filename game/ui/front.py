"""The menu's first frame, drawn before the engine is loaded. Clicks and keys wait in the queue for the menu proper."""

import pygame

from game.draw.backdrop import backdrop
from game.files.headlines import scenario_headline
from game.files.settings import read_settings
from game.files.shipped import shipped_scenarios
from game.rules import TITLES
from game.ui.canvas import Canvas
from game.ui.display import open_display, start_video
from game.ui.keys import DEFAULTS, Keys, spelled
from game.ui.scenes.column import Column, Item


def show_front() -> None:
    start_video()
    settings, _ = read_settings(DEFAULTS, spelled)
    canvas = Canvas(open_display(settings), None, Keys(settings), settings.scale / 100)
    first = next(iter(TITLES))
    lines = [line for line in map(scenario_headline, shipped_scenarios()) if line.ruleset == first]
    items = [Item(line.title, line.summary, lambda: None, line is lines[0]) for line in lines]
    groups = [Item(title, "", lambda: None, name == first) for name, title in TITLES.items()]
    canvas.surface.blit(backdrop(canvas.surface.size))
    Column(lambda _: None).draw(canvas, groups, items, "", not settings.tutorial_done)
    pygame.event.pump()
    pygame.display.flip()
