"""Rules that two or more rulesets share."""
