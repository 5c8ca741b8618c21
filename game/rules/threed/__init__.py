"""The 3D RPG: four aptitudes, cards, and battles fought second by second."""
