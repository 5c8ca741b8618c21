"""The screens on which a skirmish is set up: its terms, its squads, and their deployment."""
