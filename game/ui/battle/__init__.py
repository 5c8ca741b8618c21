"""What runs a battle on the screen: input into orders, and events into motion."""
