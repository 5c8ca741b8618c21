"""All reading and writing, of shipped files and the player's."""
