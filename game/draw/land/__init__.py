"""The board itself: shaped, lit and baked.

To add a prop, put a group at the end of assets/tileset/props.svg and its id at the end of `PROPS`, and run
`python -m assets.tileset.draw`. Then raise the `firstgid` of any tileset that follows `props`, as `units` does in
assets/starters/map.tmx. On a shipped map, a prop that could be taken for cover must be within two cells of the edge or
on a wall, and in no area.
"""
