"""The rules and the other pages of the manual, read in the game."""
