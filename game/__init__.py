"""Highground. `game.api` is the public interface; everything else is internal."""

import os

# pygame greets on standard output when imported, which would spoil `--json`.
os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")

__version__ = "1.0.1"
