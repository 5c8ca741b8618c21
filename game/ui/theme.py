"""The window's colours."""

from game.draw.scene import Colour

Paint = Colour | tuple[int, int, int, int]

TEXT = (232, 235, 242)
MUTED = (158, 168, 188)
FAINT = (122, 131, 153)
GOLD = (232, 196, 120)
DANGER = (255, 122, 104)

PANEL = (28, 32, 52, 252)
TIP = (18, 22, 37, 255)
PLATE = (18, 22, 37, 235)
VEIL = (6, 8, 16, 170)
WELL = (10, 12, 21)
EDGE = (76, 86, 118)
BUTTON = (54, 65, 99)
BUTTON_HOVER = (76, 91, 136)
BUTTON_OFF = (29, 34, 52)
BUTTON_CHOSEN = (116, 89, 38)
INTERRUPTION = (92, 34, 112)

REACH = (86, 168, 255)
RISK = (255, 128, 24)
RANGE = (226, 92, 240)
BLAST = (255, 84, 64)
FAN = (255, 226, 120)
BLIND = (52, 30, 84)
LESSON = (110, 226, 200)
LINK = (132, 190, 255)
CURSOR = (255, 255, 255)

GAUGES = {"health": (214, 78, 72), "energy": (112, 184, 104), "move": (98, 156, 232), "supply": (206, 170, 96)}
NOTES = {"bad": DANGER, "good": (140, 214, 150), "plain": MUTED}
CHANCES = {
    "none": (74, 82, 104),
    "some": (70, 118, 178),
    "grave": (196, 118, 40),
    "fatal": (196, 52, 48),
    "good": (52, 140, 92),
}
