"""The text client: a battle played in sentences, at a terminal or through a screen reader."""
