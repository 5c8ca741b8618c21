"""What each key does on the board. A screen asks for a key's command, and never for the key."""

from typing import NamedTuple

import pygame
from pygame import Event

from game.files.settings import Settings

ENTER = (pygame.K_RETURN, pygame.K_KP_ENTER)
SHIFTS = (pygame.K_LSHIFT, pygame.K_RSHIFT)
ARROWS = {pygame.K_LEFT: (-1, 0), pygame.K_RIGHT: (1, 0), pygame.K_UP: (0, -1), pygame.K_DOWN: (0, 1)}
_FIXED = ("Escape", "Return", "Enter")
"""These are never bound, so that there is always a way to say yes and a way back."""
_MODIFIERS = ("shift", "ctrl", "alt", "meta", "super", "gui", "caps lock", "numlock")
_LEGIBLE = {",": "Comma", ".": "Dot", "`": "Backtick", "[+]": "Pad +", "[-]": "Pad -"}
_COMMAND_KEYS = "1234567890ZBTYGJKP"
COMMANDS = tuple(f"command_{number}" for number in range(1, len(_COMMAND_KEYS) + 1))
"""A unit's commands, and the entries of a list, in order."""


class Binding(NamedTuple):
    words: str
    keys: tuple[str, ...]
    repeats: bool = False
    """Most act once however long they are held, or a slow finger on Space would end several units' moves."""


BINDINGS = {
    "up": Binding("Cursor up", ("Up",), True),
    "down": Binding("Cursor down", ("Down",), True),
    "left": Binding("Cursor left", ("Left",), True),
    "right": Binding("Cursor right", ("Right",), True),
    "other_floor": Binding("Cursor to another floor", ("U",)),
    "next_target": Binding("Next target", ("Tab",)),
    "next_unit": Binding("Next unit", ("N",)),
    "aim_back": Binding("Aim at the part before", ("Q",), True),
    "aim_on": Binding("Aim at the next part", ("E",), True),
    "repeat": Binding("Repeat the last attack", ("R",)),
    "face": Binding("Next facing", ("F",)),
    "end": Binding("End the move", ("Space",)),
    "step_in": Binding("Stop repeating attacks", ("I",)),
    "standing_orders": Binding("The unit's standing orders", ("O",)),
    "type_order": Binding("Type an order", ("/",)),
    "coach": Binding("Ask the coach", ("?", "F4")),
    "undo": Binding("Undo", ("Ctrl+Z",)),
    "redo": Binding("Redo", ("Ctrl+Y", "Ctrl+Shift+Z")),
    "save": Binding("Save", ("Ctrl+S",)),
    "danger": Binding("Show the enemies' reach", ("X",)),
    "pan_up": Binding("Pan up", ("W",)),
    "pan_left": Binding("Pan left", ("A",)),
    "pan_down": Binding("Pan down", ("S",)),
    "pan_right": Binding("Pan right", ("D",)),
    "zoom_in": Binding("Zoom in", ("+", "=", "[+]"), True),
    "zoom_out": Binding("Zoom out", ("-", "[-]"), True),
    "turn_left": Binding("Turn the board left", (",",)),
    "turn_right": Binding("Turn the board right", (".",)),
    "floor_down": Binding("Cut away a floor", ("[",)),
    "floor_up": Binding("Put a floor back", ("]",)),
    "whole_board": Binding("Show the whole board", ("C",)),
    "top_view": Binding("Top view", ("V",)),
    "minimap": Binding("Minimap", ("M",)),
    "speed": Binding("Speed of animations", ("F7",)),
    "log": Binding("Open the log", ("L",)),
    "scroll_up": Binding("Scroll the log back", ("Page Up",), True),
    "scroll_down": Binding("Scroll the log on", ("Page Down",), True),
    "help": Binding("Help", ("H", "F1")),
    "survey": Binding("Survey the map", ("F2",)),
    "referee": Binding("Referee", ("F3",)),
    "reload": Binding("Reload a watched map", ("F5",)),
    "rules": Binding("Read the rules", ("F6",)),
    "settings": Binding("Settings", ("F9",)),
    "roam": Binding("Reach any button by keys", ("F10", "`")),
    "full_screen": Binding("Full screen", ("F11",)),
    **{
        command: Binding(command.replace("_", " ").capitalize(), (key,))
        for command, key in zip(COMMANDS, _COMMAND_KEYS, strict=True)
    },
}
DEFAULTS = {command: binding.keys for command, binding in BINDINGS.items()}


class Keys:
    def __init__(self, settings: Settings | None = None) -> None:
        self._settings = settings or Settings()
        self._index()

    def _index(self) -> None:
        """A key that the player has given to one command is lost to whichever had it."""
        chosen = self._settings.keys
        self._commands = {key: name for name, each in BINDINGS.items() if name not in chosen for key in each.keys}
        self._commands |= {key: name for name, keys in chosen.items() for key in keys}
        self._keys = {name: [key for key, its in self._commands.items() if its == name] for name in BINDINGS}

    def command(self, event: Event) -> str:
        """A sign counts as it is typed, wherever a keyboard has it, and a plain key counts with Shift too."""
        typed, chord = getattr(event, "unicode", ""), chord_of(event)
        tries = (typed * (_is_sign(typed) and "Ctrl+" not in chord), chord, chord.removeprefix("Shift+"))
        return next((self._commands[key] for key in tries if key in self._commands), "")

    def all(self, command: str) -> list[str]:
        """As they are shown."""
        return [_LEGIBLE.get(key, key) for key in self._keys[command]]

    def label(self, command: str) -> str:
        return next(iter(self.all(command)), "")

    def numbered(self, index: int) -> str:
        """The key of a unit's command or a list's entry. Those past the last have none."""
        return self.label(COMMANDS[index]) if index < len(COMMANDS) else ""

    def bind(self, command: str, key: str) -> str:
        """Returns the command that had the key. If it had no other, it gets this one's old key in exchange."""
        other, old, chosen = self._commands.get(key, command), tuple(self._keys[command][:1]), self._settings.keys
        if other != command:
            chosen[other] = tuple(each for each in self._keys[other] if each != key) or old
        chosen[command] = (key,)
        self._index()
        return other * (other != command)

    def reset(self) -> None:
        self._settings.keys.clear()
        self._index()


def command_of(event: Event) -> str:
    """What the window found a key press to mean. Any other event has no command."""
    return str(getattr(event, "command", ""))


def number_of(command: str) -> int | None:
    return COMMANDS.index(command) if command in COMMANDS else None


def chord_of(event: Event) -> str:
    """Such as Ctrl+Z. A Mac's Command key counts as Ctrl."""
    held, name = getattr(event, "mod", 0), pygame.key.name(event.key) or pygame.key.name(event.key, use_compat=False)
    is_control = held & (pygame.KMOD_CTRL | pygame.KMOD_META) and not held & (pygame.KMOD_RALT | pygame.KMOD_MODE)
    return "Ctrl+" * bool(is_control) + "Shift+" * bool(held & pygame.KMOD_SHIFT) + name.title()


def bindable(event: Event) -> str | None:
    """The name under which a key press would be bound, unless it cannot be."""
    typed, chord = getattr(event, "unicode", ""), chord_of(event)
    return spelled(typed if _is_sign(typed) and "Ctrl+" not in chord else chord)


def spelled(typed: str) -> str | None:
    """A key's name from a file, in any letter case and with any spaces."""
    rest, held = typed.strip().casefold(), set()
    while (parts := rest.partition("+"))[0].strip() in ("ctrl", "control", "cmd", "shift") and parts[2].strip():
        held.add("Shift+" if parts[0].strip() == "shift" else "Ctrl+")
        rest = parts[2].strip()
    rest = next((key for key, shown in _LEGIBLE.items() if shown.casefold() == rest), rest)
    try:
        name = rest if len(rest) == 1 else pygame.key.name(pygame.key.key_code(rest))
    except ValueError:
        return None
    if not name or name.title() in _FIXED or name.endswith(_MODIFIERS):
        return None
    return "".join(sorted(held)) + name.title()


def _is_sign(typed: str) -> bool:
    return len(typed) == 1 and typed.isprintable() and not (typed.isalpha() or typed.isspace())


def erased(words: str, event: Event) -> str | None:
    """What a key leaves of a one-line entry, if it rubs out. Ctrl+A clears it, so that typing then replaces it all."""
    if event.type != pygame.KEYDOWN:
        return None
    if chord_of(event) in ("Ctrl+A", "Ctrl+Backspace"):
        return ""
    return words[:-1] if event.key == pygame.K_BACKSPACE else None
