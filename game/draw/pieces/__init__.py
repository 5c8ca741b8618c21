"""What stands on the board."""
