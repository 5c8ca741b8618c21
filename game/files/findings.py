"""What `check` has to say of a file."""

from msgspec import Struct, field

from game.engine.problems import Problem
from game.files.sources import Kind


class Findings(Struct):
    """`account` is for people and `fields` for programs. `kind` is None for a file of no known kind."""

    kind: Kind | None = None
    problems: list[Problem] = field(default_factory=list)
    account: list[str] = field(default_factory=list)
    fields: dict[str, object] = field(default_factory=dict)

    @property
    def ok(self) -> bool:
        return all(problem.severity != "error" for problem in self.problems)
