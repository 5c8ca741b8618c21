"""Sound effects, made from their recipes."""
