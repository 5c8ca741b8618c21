"""What is laid over the ground to tell the player something."""
