"""Plain data that a ruleset gives and the window draws.

No card says what its spell or flame looks like, so `essences` works that out. Where an event's own fields cannot tell
it, a subclass with its own tag carries it, which needs no new save format.
"""
