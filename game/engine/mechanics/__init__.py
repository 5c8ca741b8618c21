"""Rules that two or more rulesets share.

Some things look alike and stay apart, because the rulebooks differ: when a condition ends (in turns, in seconds or on
the initiative count), PVP-RP's knock-back and falls, The 3D RPG's walks in feet, and each ruleset's checks.

`roaming` floods a `Gait`, since the rules' own steps are too slow for a large map. tests/board/test_ranging.py holds
the two together.
"""
