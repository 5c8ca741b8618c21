"""What the window is told to show. It asks the same questions as the steps."""
