"""The board itself: shaped, lit and baked."""
