"""Draws a map with its own pictures: as Tiled does in the top view, and on the blocks in the isometric one."""
