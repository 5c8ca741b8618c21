"""The system's clipboard, which may refuse."""

from contextlib import suppress

import pygame
from pygame import Event


def clipboard() -> str:
    """Empty if it holds something that is not text."""
    try:
        return pygame.scrap.get_text()
    except (pygame.error, UnicodeError):
        return ""


def put_on_clipboard(text: str) -> bool:
    """Returns whether the system took it."""
    with suppress(pygame.error):
        pygame.scrap.put_text(text.replace("\0", ""))
        return True
    return False


def pasted() -> Event:
    """The clipboard, as if it had been typed on one line. An editor of many takes its `lines`."""
    text = clipboard()
    return Event(pygame.TEXTINPUT, text=" ".join(text.splitlines()), lines=text)
