"""Small pictures for cards, dice and sides.

An emblem is a group in assets/emblems.svg, 64 units square and with no <use>, whose id is listed in `EMBLEMS`. It must
read at 22 to 40 pixels. An icon is such a group in assets/icons.svg, for 24 to 44 pixels, and the face's number covers
its lower right corner. An icon with no symbol shows its initials.
"""
