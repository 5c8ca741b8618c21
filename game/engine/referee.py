"""What a ruleset tells the referee: all that can be set on a unit, and how to change a unit soundly."""


class Referee:
    """With none of it overridden, a unit can be moved, turned, put out and brought back."""
