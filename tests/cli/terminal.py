"""Runs `highground` in this process."""

import json
from contextlib import redirect_stderr, redirect_stdout
from io import StringIO
from typing import NamedTuple

from game.cli import main


class Result(NamedTuple):
    status: int
    out: str
    err: str

    @property
    def json(self):
        return json.loads(self.out)


def highground(*arguments):
    out, err = StringIO(), StringIO()
    with redirect_stdout(out), redirect_stderr(err):
        try:
            status = main([str(argument) for argument in arguments])
        except SystemExit as stop:
            status = stop.code
    return Result(status, out.getvalue(), err.getvalue())


def complaint(*arguments):
    """The one line that bad input prints, having seen that it exits 2 and offers a mend."""
    status, out, err = highground(*arguments)
    (line,) = err.splitlines()
    assert (status, out, "; " in line) == (2, "", True)
    return line
