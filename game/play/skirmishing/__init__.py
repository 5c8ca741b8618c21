"""Setting up a skirmish: squads, goals, places and even sides."""
