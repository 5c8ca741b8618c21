"""What the window and the JSON are told."""
