"""Making a character, and trying it on a range."""
