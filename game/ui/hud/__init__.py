"""The parts of the battle screen that lie over the board."""
