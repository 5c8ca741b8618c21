"""Plays sounds, if there is anything to play them on."""

import os
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress

import pygame

from game.files.settings import Settings

_SOONEST_AGAIN = 0.06  # seconds; several units' steps at once would add up to a bang
_CHANNELS, _STANDARD_ERROR = 12, 2


class Speaker:
    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._sounds: dict[str, pygame.mixer.Sound] = {}
        self._played: dict[str, float] = {}
        self._is_open: bool | None = None

    @property
    def has_device(self) -> bool:
        """The device is opened when first wanted, since that can take longer than opening the window."""
        if self._is_open is None:
            from game.ui.sound.synth import RATE

            try:
                with _hushed():
                    pygame.mixer.init(RATE, -16, 1, 512, allowedchanges=0)
                pygame.mixer.set_num_channels(_CHANNELS)
                self._is_open = True
            except (pygame.error, NotImplementedError):  # the second, if pygame was built with no mixer
                self._is_open = False
        return self._is_open

    def play(self, name: str) -> None:
        now = time.monotonic()
        if self._settings.volume and self.has_device and now - self._played.get(name, 0) >= _SOONEST_AGAIN:
            self._played[name], sound = now, self._sound(name)
            sound.set_volume((self._settings.volume / 100) ** 2)  # the ear hears ratios
            sound.play()

    def play_all(self, names: list[str]) -> None:
        """And empty the list."""
        while names:
            self.play(names.pop())

    def prepare(self) -> bool:
        """Make one more sound ahead of need. Returns whether there was one to make."""
        from game.ui.sound.synth import recipes

        name = next((name for name in recipes() if name not in self._sounds), None)
        return bool(name and self._settings.volume and self.has_device and self._sound(name))

    def _sound(self, name: str) -> pygame.mixer.Sound:
        from game.ui.sound.synth import mixed, recipes

        if name not in self._sounds:
            self._sounds[name] = pygame.mixer.Sound(buffer=mixed(recipes()[name]).tobytes())
        return self._sounds[name]


@contextmanager
def _hushed() -> Iterator[None]:
    """ALSA writes lines of complaint straight to standard error when it finds no device."""
    with ExitStack() as undo:
        with suppress(OSError):  # a program started with no console has none to hush
            kept, null = os.dup(_STANDARD_ERROR), os.open(os.devnull, os.O_WRONLY)
            undo.callback(os.close, kept)
            undo.callback(os.dup2, kept, _STANDARD_ERROR)
            os.dup2(null, _STANDARD_ERROR)
            os.close(null)
        yield
