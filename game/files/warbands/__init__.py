"""A warband's save: its members as sheets, its stores, and any campaign that it is on."""
