"""Paints a board, its marks and its figures on any surface, with or without a window.

Painter().paint(surface, camera, Scene(board))

Keep one `Painter` between frames, since it holds the baked terrain, and give its `work` any spare time. A frame is the
chunks from `land`, with fog, danger and zones laid into copies of them, then marks and `pieces`, and then lettering.

The isometric camera is at the south-east, and the sun in the west. A slab is in front of a point if it reaches further
east, further south and higher. That one rule covers walls, bridges and figures between cells.
"""
