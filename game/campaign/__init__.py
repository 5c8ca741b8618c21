"""Warbands that last between battles: their camp, their marches, and what they bring home."""
