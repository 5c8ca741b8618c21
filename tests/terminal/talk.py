"""Holds a conversation with the text client, in this process."""

from typing import NamedTuple
from unittest import mock

from tests.cli.terminal import highground

PROMPT = "\x00"


class Talk(NamedTuple):
    """`replies` has what was said before the first prompt, and then after each line. Each ends with its prompt."""

    status: int
    replies: list[str]
    err: str

    @property
    def text(self):
        return "\n".join(self.replies)

    @property
    def last(self):
        """The reply to the last line typed."""
        return self.replies[-2]


def talk(source, *lines, flags=(), player=None):
    """A line may be an exception, to be raised at its prompt. After the lines, `player` is asked with each prompt."""
    script = iter(lines)

    def typed(prompt):
        print(prompt + PROMPT, end="")
        line = next(script, None)
        line = player(prompt) if line is None and player else line
        if not isinstance(line, str):
            raise line or EOFError
        return line

    with mock.patch("builtins.input", typed):
        status, out, err = highground("run", source, "--interactive", *flags)
    first, *rest = out.split(PROMPT)
    return Talk(status, [first, *(reply.partition("\n")[2] for reply in rest)], err)
