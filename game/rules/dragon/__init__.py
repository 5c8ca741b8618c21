"""Dragon Dice RPG: icon dice, spells and dragons."""
