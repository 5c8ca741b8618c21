"""The body diagram.

It takes the first layout that suits a body: four areas, the shape of a look that is no person, the human figure, a
schematic of its links, or a grid of equal plates. In each the body faces the player, so its left is on the right.
"""
