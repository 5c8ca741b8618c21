"""All that changes a battle."""
