"""Lettering, in whichever of the Noto fonts has each letter."""

import re
import unicodedata
from functools import lru_cache
from importlib.util import find_spec
from pathlib import Path

import pygame

from game.draw.cache import cached
from game.draw.ink import blank, outlined
from game.draw.scene import Colour

_HAN = "\u2e80-\u2fdf\u3000-\u303f\u3100-\u312f\u3400-\u9fff\uf900-\ufaff\uff00-\uff60\U00020000-\U0002ffff"
_KANA = "\u3040-\u30ff\u31f0-\u31ff\uff61-\uff9f"
_ARABIC, _HEBREW = "\u0600-\u06ff\u0750-\u077f\ufb50-\ufdff\ufe70-\ufefc", "\u0590-\u05ff\ufb1d-\ufb4f"
# Each group is named for the font that serves it. The spaces within a right-to-left run turn with it.
_FOREIGN = re.compile(
    f"(?P<JP>[{_HAN}]*[{_KANA}][{_HAN}{_KANA}]*|[\u2190-\u2199\u2460-\u266f]+)|(?P<SC>[{_HAN}]+)"
    "|(?P<KR>[\u1100-\u11ff\u3130-\u318f\uac00-\ud7af]+)|(?P<Georgian>[\u10a0-\u10ff]+)"
    f"|(?P<Arabic>[{_ARABIC}]+(?: [{_ARABIC}]+)*)|(?P<Hebrew>[{_HEBREW}]+(?: [{_HEBREW}]+)*)"
)
_RIGHT_TO_LEFT = {"Arabic": "Arab", "Hebrew": "Hebr"}


def font(size: int, bold: bool = False, script: str = "") -> pygame.font.Font:
    if not pygame.font.get_init():
        pygame.font.init()
        _open.cache_clear()
    return _open(size, bold, script)


@cached(megabytes=24)
def _render(words: str, size: int, colour: Colour, bold: bool) -> pygame.Surface:
    runs, latin = _runs(words, size, bold), font(size, bold)
    # SDL refuses words with no width.
    pieces = [(face.render(run if face.size(run)[0] else "", True, colour), face) for run, face in runs]
    if len(pieces) == 1 and pieces[0][1] is latin:
        return pieces[0][0]
    line, left = blank((sum(piece.width for piece, _ in pieces), latin.get_height())), 0
    for piece, face in pieces:
        line.blit(piece, (left, latin.get_ascent() - face.get_ascent()))
        left += piece.width
    return line


def text(words: str, size: int, colour: Colour, bold: bool = False) -> pygame.Surface:
    """Rendered words. The surface is shared: copy it before changing it."""
    return _render(words, size, colour, bold)


@lru_cache(maxsize=8192)
def width_of(words: str, size: int, bold: bool = False) -> int:
    return sum(face.size(run)[0] for run, face in _runs(words, size, bold))


@cached(megabytes=8)
def caption(words: str, size: int, colour: Colour) -> pygame.Surface:
    """Bold words with a dark edge, cropped close, which can be read over any terrain."""
    edged = outlined(text(words, size, colour, bold=True), 1 + size // 22)
    return edged.subsurface(edged.get_bounding_rect())


def _runs(words: str, size: int, bold: bool) -> list[tuple[str, pygame.font.Font]]:
    # Names come from players' files: SDL refuses a null, and a Mac may part an accent from its letter.
    words, latin = unicodedata.normalize("NFC", words.replace("\0", "")), font(size, bold)
    runs, done = [], 0
    for found in () if words.isascii() else _FOREIGN.finditer(words):
        runs += [(words[done : found.start()], latin), (found[0], font(size, bold, found.lastgroup or ""))]
        done = found.end()
    return [run for run in (*runs, (words[done:], latin)) if run[0]] or [("", latin)]


@lru_cache(maxsize=96)
def _open(size: int, bold: bool, script: str) -> pygame.font.Font:
    if not _open.cache_info().currsize:
        # Fonts die with pygame.quit(), which also forgets its callbacks.
        pygame.register_quit(_open.cache_clear)
    # Importing pygame_gui would take longer than painting a board.
    spec = find_spec("pygame_gui")
    if spec is None or spec.origin is None:
        raise ModuleNotFoundError("pygame_gui, which carries the game's font, is not installed")
    stem = f"NotoSans{script}-{'Bold' if bold else 'Regular'}"
    face = pygame.font.Font(
        Path(spec.origin).parent / "data" / f"{stem}.{'otf' if script in ('JP', 'SC') else 'ttf'}", size
    )
    if script in _RIGHT_TO_LEFT:
        face.set_script(_RIGHT_TO_LEFT[script])
        face.set_direction(pygame.DIRECTION_RTL)
    return face
