"""Why an order cannot be given."""

from msgspec import Struct


class Refusal(Struct, frozen=True):
    """`reason` is a stable name for programs, such as `out-of-range`; `text` tells a player what to do instead."""

    reason: str
    text: str


class OrderError(Exception):
    """An order was refused, and nothing changed."""

    def __init__(self, refusal: Refusal) -> None:
        super().__init__(refusal.text)
        self.reason = refusal.reason


OUT_OF_RANGE = "out-of-range"
"""The reason for a target too near or too far. The window passes over it to find a more telling one."""
