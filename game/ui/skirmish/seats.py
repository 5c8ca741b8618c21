"""What a skirmish's screens call the seats, and how they show a unit."""

from pygame import FRect

from game.draw.pieces.figures import portrait
from game.draw.scene import Colour
from game.play.match import HUMAN, SEATS
from game.ui.canvas import Canvas

SEAT_NAMES = {seat: "Human" if seat == HUMAN else f"{seat.title()} AI" for seat in SEATS}
SEAT_NOTES = {
    HUMAN: "A person at this screen",
    "hard": "Plays its best plans forward",
    "normal": "Takes the best move it sees",
    "easy": "Makes a beginner's mistakes",
    "random": "Gives any legal order",
}


def face(canvas: Canvas, rect: FRect, colour: Colour, look: str, picture: bytes = b"") -> None:
    canvas.picture(portrait(colour, max(1, round(min(rect.size) * canvas.scale)), look, picture), rect)
