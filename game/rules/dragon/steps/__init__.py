"""All that changes a battle.

Icons, spells and breaths are all lists of `Effect`s, which `Apply` and `Affect` interpret.
"""
