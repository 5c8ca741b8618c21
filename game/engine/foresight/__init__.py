"""Who could hit whom, and from where, before anyone acts.

An outlook and a menace come from one `Exchanges`, which a view remembers, so they agree. A menace knows no target, so
it keeps a tile where the unit would be spared for its own sake, as by a spell that shelters it. Under fog, an enemy is
taken to see the unit.
"""
