"""Say how a sheet, card file, map, scenario, campaign, warband or save is read, and list every problem in it."""

import sys
from argparse import ArgumentParser, Namespace
from functools import partial

from game.cli.output import BAD_INPUT, add_json, add_ruleset, print_json, problems_json
from game.engine.problems import InputError
from game.files.checks import check
from game.files.findings import Findings
from game.play.opening import map_named, ruleset_named
from game.play.skirmishing.stock import stocked


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE")
    add_ruleset(parser)
    add_json(parser)


def run(args: Namespace) -> int:
    findings = _findings(args.file, args.ruleset)
    if args.json:
        summary = {"ok": findings.ok, "kind": findings.kind, "problems": problems_json(findings.problems)}
        print_json(summary | findings.fields)
    elif findings.account:
        print(*findings.account, sep="\n", flush=True)
    for problem in findings.problems:
        print(problem, file=sys.stderr)
    return 0 if findings.ok else BAD_INPUT


def _findings(name: str, ruleset: str | None) -> Findings:
    if ruleset is None:
        return check(name)
    try:
        return check(map_named(name), partial(stocked, rules=ruleset_named(ruleset), seed=1))
    except InputError as error:
        return Findings(problems=list(error.problems))
