"""An Accuracy line: the dice of a command, and how many hits each total gives."""

from collections import defaultdict
from collections.abc import Mapping
from enum import StrEnum
from fractions import Fraction
from functools import lru_cache

from msgspec import Struct


class Test(StrEnum):
    ALWAYS = "always"
    TOTAL = "total"
    AMONG = "among"
    ABOVE = "above"
    BELOW = "below"
    BETWEEN = "between"
    ODD = "odd"
    EVEN = "even"
    OUT_OF = "out_of"


class Accuracy(Struct, frozen=True):
    """`burst` is the number of hits that a passed test gives."""

    test: Test = Test.ALWAYS
    dice: int = 0
    sides: int = 0
    numbers: tuple[int, ...] = ()
    burst: int = 1

    def hits(self, total: int) -> int:
        match self.test:
            case Test.TOTAL:
                return total
            case Test.OUT_OF:
                return (total - 1) % self.numbers[0] + 1
            case Test.ALWAYS:
                passed = True
            case Test.AMONG:
                passed = total in self.numbers
            case Test.ABOVE:
                passed = total > self.numbers[0]
            case Test.BELOW:
                passed = total < self.numbers[0]
            case Test.BETWEEN:
                passed = self.numbers[0] <= total <= self.numbers[1]
            case Test.ODD | Test.EVEN:
                passed = total % 2 == (self.test is Test.ODD)
        return self.burst * passed

    def __str__(self) -> str:
        """The rule in plain words."""
        roll = f"{self.dice if self.dice > 1 else ''}d{self.sides}"
        hits = "hits" if self.burst == 1 else f"hits {self.burst} times"
        match self.test:
            case Test.ALWAYS:
                return f"always {hits}"
            case Test.TOTAL:
                return f"{roll} gives the number of hits"
            case Test.OUT_OF:
                most = self.numbers[0]
                again = f", counting from 1 again past {most}" if self.dice * self.sides > most else ""
                return f"{roll} gives 1 to {most} hits{again}"
            case Test.AMONG:
                return f"{roll} {hits} on {' or '.join(map(str, self.numbers))}"
            case Test.ABOVE:
                return f"{roll} {hits} on {self.numbers[0] + 1} or more"
            case Test.BELOW:
                return f"{roll} {hits} on {self.numbers[0] - 1} or less"
            case Test.BETWEEN:
                return f"{roll} {hits} on {self.numbers[0]} to {self.numbers[1]}"
            case Test.ODD | Test.EVEN:
                return f"{roll} {hits} on an {self.test} number"


@lru_cache(maxsize=256)
def hit_odds(accuracy: Accuracy) -> Mapping[int, Fraction]:
    """The exact probability of each number of hits that can come up, fewest first."""
    if not accuracy.dice:
        return {accuracy.hits(0): Fraction(1)}
    import icepool  # slow to import, and only odds need it

    hits = (accuracy.dice @ icepool.d(accuracy.sides)).map(accuracy.hits)
    return {count: Fraction(ways, hits.denominator()) for count, ways in hits.items()}


@lru_cache(maxsize=256)
def chance_to_land(accuracy: Accuracy) -> float:
    return 1 - float(hit_odds(accuracy).get(0, 0))


@lru_cache(maxsize=256)
def usual_hits(accuracy: Accuracy) -> int:
    """About how many hits a roll gives, when it gives any."""
    mean = sum(hits * float(chance) for hits, chance in hit_odds(accuracy).items())
    return max(1, round(mean / chance_to_land(accuracy))) if mean else 1


@lru_cache(maxsize=256)
def total_hits(accuracy: Accuracy, uses: int) -> dict[int, float]:
    """The chance of each number of hits from so many rolls."""
    if uses == 0:
        return {0: 1.0}
    totals: dict[int, float] = defaultdict(float)
    for earlier, chance in total_hits(accuracy, uses - 1).items():
        for hits, odds in hit_odds(accuracy).items():
            totals[earlier + hits] += chance * float(odds)
    return totals
