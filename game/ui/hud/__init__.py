"""The parts of the battle screen that lie over the board.

The body diagram takes the first layout that suits a body: four areas, the human figure, a schematic of its links, or
a grid of equal plates. In each the body faces the player, so its left is on the right.
"""
