"""What the window asks of a screen."""

from pathlib import Path

from pygame import Event

from game.ui.canvas import Canvas


class Scene:
    lies_over = False
    """Whether the scene beneath shows through."""
    takes_text = False
    """Whether it can be typed into."""
    keypad_lift = 0
    """How far the Keyboard button is raised, to clear what can still be read in its corner."""
    takes_any_key = False
    """Whether it gets even the keys that work on every screen."""

    @property
    def is_moving(self) -> bool:
        """Whether it needs frames even while no event comes."""
        return False

    @property
    def is_playing(self) -> bool:
        """Whether the eye is on an animation, so that the panels may follow it by a few frames."""
        return False

    @property
    def stillness(self) -> object:
        """While it only waits for its `work`, a value that stays equal for as long as its picture does. Else None."""
        return None

    @property
    def is_precious(self) -> bool:
        """Whether closing it would lose something that the player has done."""
        return False

    def handle(self, event: Event) -> None:
        """Take an event that no hotspot took."""

    def intercept(self, event: Event) -> bool:
        """Take an event before the scenes above do. Returns whether it did."""
        return False

    def take_file(self, path: Path) -> bool:
        """Open a file that was dropped on the window. If it does not, the lowest scene is asked."""
        return False

    def update(self, seconds: float) -> None:
        """Let time pass."""

    def work(self, seconds: float) -> None:
        """Use the time that is left of a frame once it is drawn."""

    def prepare(self, seconds: float) -> None:
        """Work out what may be wanted soon. It gets less time than `work`, and only once the ground is baked."""

    def poll(self, seconds: float) -> bool:
        """Look at the files, on top or not, so long after the last look. Returns whether there is news to draw."""
        return False

    def rest(self) -> None:
        """Stop any work in the background. It is called when the scene is closed."""

    def draw_over(self, canvas: Canvas) -> None:
        """Draw on whichever scene is on top."""

    def draw(self, canvas: Canvas) -> None:
        raise NotImplementedError
