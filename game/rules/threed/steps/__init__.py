"""All that changes a battle.

An order that takes time is a `Deed`, held in a `Task` that the timeline resumes. Each second, `Act` closes in or asks
for an order, and then every due `Task` becomes a `Land`, a `Strike` and a `Suffer`.
"""
