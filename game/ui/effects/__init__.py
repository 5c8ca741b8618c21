"""What flies over the board while events are played. Each effect is a function of its age, and keeps no state."""
