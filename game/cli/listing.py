"""List the shipped scenarios."""

from argparse import ArgumentParser, Namespace

from game.cli.output import add_json, print_json, print_table
from game.files.scenarios import load_scenario
from game.files.shipped import shipped_scenarios


def add_arguments(parser: ArgumentParser) -> None:
    add_json(parser)


def run(args: Namespace) -> int:
    scenarios = {path.stem: load_scenario(path) for path in shipped_scenarios()}
    rows = [
        {
            "name": name,
            "title": scenario.setup.name,
            "ruleset": scenario.rules.name,
            "sides": [side.name for side in scenario.sides],
            "goals": list(dict.fromkeys(goal.kind for goal in scenario.setup.goals)) or ["defeat"],
            "units": len(scenario.units),
            "description": scenario.description,
        }
        for name, scenario in scenarios.items()
    ]
    if args.json:
        print_json(rows)
    else:
        columns = ("name", "ruleset", "units", "description")
        print_table([column.title() for column in columns], ([row[column] for column in columns] for row in rows))
    return 0
