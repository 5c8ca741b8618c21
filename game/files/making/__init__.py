"""Files that the game makes for a player to go on with."""
