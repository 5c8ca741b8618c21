"""Say how a sheet, card file, map, scenario or save is read, and list every problem in it."""

import sys
from argparse import ArgumentParser, Namespace

from game.cli.output import BAD_INPUT, add_json, print_json, problems_json
from game.files.checks import check


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE")
    add_json(parser)


def run(args: Namespace) -> int:
    findings = check(args.file)
    if args.json:
        summary = {"ok": findings.ok, "kind": findings.kind, "problems": problems_json(findings.problems)}
        print_json(summary | findings.fields)
    elif findings.account:
        print(*findings.account, sep="\n", flush=True)
    for problem in findings.problems:
        print(problem, file=sys.stderr)
    return 0 if findings.ok else BAD_INPUT
