"""A battle being played: who sits at each side, and what they are told."""
