"""Plain data that a ruleset gives and the window draws."""
