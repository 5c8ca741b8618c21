"""What every ruleset's AI needs: a battle to try things in, the demands of the goals, and a search under fog."""
