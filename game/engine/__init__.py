"""The battle machine that every ruleset runs on."""
