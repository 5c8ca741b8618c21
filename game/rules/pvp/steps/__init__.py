"""The rules that change a battle, as steps. The modules beside this folder only answer questions.

A command runs as `Pay`, `Begin`, `Launch` and `Land`. A delayed one waits after `Begin`, and the target's Passives
answer after `Launch` and after `Land`, by the same four steps. Every order is followed by `Settle`, then by the
Passives that watch a level, and then by the check for victory.
"""
