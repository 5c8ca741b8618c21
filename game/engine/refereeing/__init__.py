"""What a referee may change in a battle."""
