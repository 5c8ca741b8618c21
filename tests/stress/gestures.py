"""What a careless player's hands do. Each gesture posts events, and yields wherever a frame passes."""

import string
from collections import Counter

import pygame
from pygame import Event

from game.ui.keys import ARROWS
from game.ui.scenes.battle import BattleScene

USUAL = (960, 540)  # the smallest that the game opens at, and so the quickest
WAYS_OUT = ("Discard them", "Main menu", "Leave", "To camp", "Back to the builder", "Builder", "Cancel", "Back")
_SIZES = (USUAL, (1280, 720), (1366, 768), (1920, 1080), (2560, 1080), (720, 1280))
_ODD_SIZES = ((1, 1), (40, 30), (320, 180), (1280, 60), (90, 900), (3840, 2160))
_STEERING = (*ARROWS, *ARROWS, pygame.K_TAB, pygame.K_TAB, pygame.K_RETURN, pygame.K_RETURN, pygame.K_SPACE)
_EDITING = "backspace,delete,home,end,page up,page down,escape,enter,left shift,caps lock,[+],[-]"
_SIGNS = "`-=[];',./\\"
_WORDS = (
    *("", " ", "0", "1", "3", "7", "12", "-1", "1.5", "999999999999", "1e9", "nan", "²", "٣", "2,2", "-4,900,3", "2d6"),
    *('"', "'", "\\", "#", "[", "]]", "{0}", "%s", "=", ":", "..", "~", "*", "con", "<b>", "a" * 300, "red", "blue"),
    *("Zoë", "Ирина", "李小龍", "مرحبا", "🐉", "e\u0301", "\u200b", "\u202e", "İß", "end", "move 3,3", "face north"),
)
_PASTES = ("\t", "a\r\nb", "\x1b[0m\x7f", "\n\n\n", "word " * 4000, "x" * 1_100_000)


class Hands:
    def __init__(self, chance, cage):
        self.app, self.chance, self.cage = None, chance, cage
        self.pressed = Counter()
        """How often each control has been, by its scene and name."""
        self.did = ""

    @property
    def scene(self):
        return self.app.scenes[-1]

    def controls(self):
        """Those that a click in their middle would reach."""
        canvas, window = self.app.canvas, self.app.screen.get_rect()
        places = ((spot, canvas.pixels(spot.rect).clip(window).center) for spot in canvas.hotspots if spot.action)
        return {spot.name: pixel for spot, pixel in places if canvas.hotspot_at(pixel) is spot}

    def press(self, name):
        """Nothing happens if there is no such control."""
        if pixel := self.controls().get(name):
            self.click_at(pixel)

    def click_at(self, pixel, button=pygame.BUTTON_LEFT):
        self.did += f" click {button} at {pixel} on {getattr(self.app.canvas.hotspot_at(pixel), 'name', 'nothing')!r}"
        self._move(pixel)
        _post(pygame.MOUSEBUTTONDOWN, pos=pixel, button=button)
        _post(pygame.MOUSEBUTTONUP, pos=pixel, button=button)

    def strike(self, key, mods=0):
        self.did += f" key {pygame.key.name(key)} with {mods}"
        self.cage.mods, letter = mods, chr(key) if 32 <= key < 127 and not mods & pygame.KMOD_CTRL else ""
        letter = letter.upper().replace("/", "?") if mods else letter
        _post(pygame.KEYDOWN, key=key, mod=mods, unicode=letter)
        if letter:
            _post(pygame.TEXTINPUT, text=letter)
        _post(pygame.KEYUP, key=key, mod=mods)

    def size_to(self, size):
        self.did += f" resize to {size}"
        if pygame.display.get_surface().size != size:
            pygame.display.set_mode(size, pygame.RESIZABLE)
        _post(pygame.WINDOWSIZECHANGED, x=size[0], y=size[1])

    def drop_file(self, path):
        self.did += f" drop {path.relative_to(self.cage.root)}"
        _post(pygame.DROPFILE, file=str(path))

    def _move(self, pixel):
        _post(pygame.MOUSEMOTION, pos=pixel)

    def _anywhere(self):
        return tuple(self.chance.randrange(side) for side in self.app.screen.size)

    def _control(self):
        """Those that have been pressed least are likeliest, and the keyboard's and those that leave are not."""
        controls, scene = self.controls(), type(self.scene).__name__
        if not controls:
            return self._anywhere()
        dull = {name for name in controls if name in (*WAYS_OUT, "Quit") or name.startswith("key ")}
        weights = [(0.03 if name in dull else 1) / (1 + self.pressed[scene, name]) ** 0.5 for name in controls]
        (name,) = self.chance.choices(list(controls), weights)
        self.pressed[scene, name] += 1
        return controls[name]

    def _place(self):
        """On a figure, or where the unit in hand can go or aim. Failing that, about the middle of the window."""
        width, height = self.app.screen.size
        if isinstance(scene := self.scene, BattleScene):
            spots = [figure.centre for figure in scene.director.tableau.figures.values()]
            if (commander := scene.director.commander) and self.chance.random() < 0.5:
                spots = sorted(commander.armed.area if commander.armed else commander.reach) or spots
            x, y = scene.lens.camera.to_screen(self.chance.choice(spots)) if spots else (-1, -1)
            if 0 <= x < width and 0 <= y < height:
                return int(x), int(y)
        return int(self.chance.triangular(0, width)), int(self.chance.triangular(0, height))

    def click(self):
        weights = (8, 52, 40) if isinstance(self.scene, BattleScene) else (8, 17, 75)
        pixel = self.chance.choices((self._anywhere, self._place, self._control), weights)[0]()
        self.cage.mods = pygame.KMOD_LSHIFT * (self.chance.random() < 0.05)
        self.click_at(pixel, self.chance.choices((1, 2, 3), (20, 1, 2))[0])
        yield from ()

    def hover(self):
        spots = self.app.canvas.hotspots
        if self.chance.random() < 0.05:
            _post(self.chance.choice((pygame.WINDOWLEAVE, pygame.WINDOWFOCUSLOST, pygame.WINDOWFOCUSGAINED)))
        elif spots and self.chance.random() < 0.6:
            self._move(self.app.canvas.pixels(self.chance.choice(spots).rect).center)
        else:
            self._move(self._place())
        yield from ()

    def drag(self):
        """It may leave the window, and a key may be struck on the way."""
        pixel, button = self.chance.choice((self._control, self._place))(), self.chance.choice((1, 1, 1, 2, 3))
        self.did += f" {button} from {pixel}"
        self._move(pixel)
        _post(pygame.MOUSEBUTTONDOWN, pos=pixel, button=button)
        self.cage.is_pressed = button == 1
        for _ in range(self.chance.randint(1, 3)):
            yield
            self._move(pixel := tuple(at + self.chance.randint(-400, 400) for at in pixel))
            if self.chance.random() < 0.1:
                yield from self.key()
        _post(pygame.MOUSEBUTTONUP, pos=pixel, button=button)
        self.cage.is_pressed = False

    def wheel(self):
        self._move(self.chance.choice((self._anywhere, self._place))())
        _post(pygame.MOUSEWHEEL, x=0, y=self.chance.choice((-30, -3, -1, 0, 1, 3, 30)))
        yield from ()

    def key(self):
        chance, roll = self.chance, self.chance.random()
        if roll < 0.45:
            self.strike(chance.choice(_STEERING), pygame.KMOD_LSHIFT * (roll < 0.04))
        elif roll < 0.75:
            self.strike(ord(chance.choice(string.ascii_lowercase + string.digits + _SIGNS)), int(roll < 0.48))
        elif roll < 0.85:
            self.strike(pygame.key.key_code(chance.choice(_EDITING.split(","))))
        elif roll < 0.92:
            self.strike(pygame.key.key_code(f"f{chance.randint(1, 12)}"))
        else:
            key = chance.choice((*b"zzzyyacxvsnrot\t\r\b", pygame.K_LEFT, pygame.K_END))
            self.strike(key, pygame.KMOD_LCTRL | pygame.KMOD_LSHIFT * (chance.random() < 0.2))
        yield from ()

    def text(self):
        chance, roll = self.chance, self.chance.random()
        if roll < 0.15:
            pastes = (chance.choice(self.cage.files()).read_text("utf-8", "replace"), chance.choice(_PASTES + _WORDS))
            self.cage.clipboard = chance.choice(pastes).replace("\0", "")
            self.did += f" paste {self.cage.clipboard[:40]!r}"
            self.strike(pygame.K_v, pygame.KMOD_LCTRL)
        else:
            self.did += f" {(words := chance.choice(_WORDS))[:40]!r}"
            _post(pygame.TEXTEDITING if roll < 0.2 else pygame.TEXTINPUT, text=words)
        if chance.random() < 0.4:
            self.strike(pygame.K_RETURN)
        yield from ()

    def resize(self):
        """It soon goes back, since little can be done in a tiny window, and a large one is slow."""
        size = self.chance.choice(self.chance.choice((_SIZES, _SIZES, _ODD_SIZES)))
        self.size_to(size)
        if size not in _SIZES[:3]:
            yield
            yield from self.chance.choice((self.click, self.key, self.wheel, self.hover))()
            yield
            self.size_to(USUAL)

    def drop(self):
        self.drop_file(self.chance.choice(self.cage.files()))
        yield from ()

    def meddle(self):
        """As another program might, with a file that is open or listed."""
        path = self.chance.choice(self.cage.files())
        data = path.read_bytes()
        self.did += f" {path.relative_to(self.cage.root)}"
        if (changed := self.chance.choice((data + b"\n", data[: len(data) // 2], None))) is None:
            path.unlink()
        else:
            path.write_bytes(changed)
        yield from ()


def _post(kind, **fields):
    pygame.event.post(Event(kind, **fields))
