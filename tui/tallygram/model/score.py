"""A scored text: its factors, and their product."""

import math
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property, cmp_to_key
from itertools import accumulate, pairwise
from typing import Protocol

from tallygram.model.worked import Worked, log10

# Python refuses to print a whole number of more than 4,300 digits, and nobody would read one.
MAX_DIGITS = 4000

UNKNOWN_WORD = "unknown word"
UNSEEN_GRAM = "unseen n-gram"
UNSEEN_CONTEXT = "unseen context"
MISSING_ENTRY = "missing entry"
BOUNDARY = "#"


class LengthLaw(Protocol):
    @property
    def name(self) -> str: ...

    def factor(self, length: int) -> Worked: ...


@dataclass(frozen=True, eq=False)
class Factor:
    """P(word | context). `problem` says why it is 0 or undefined, and a length factor has a `length`."""

    word: str
    context: tuple[str, ...]
    value: Worked
    is_unknown: bool = False
    problem: str | None = None
    length: int | None = None

    @property
    def gram(self) -> tuple[str, ...]:
        return (*self.context, self.word)

    @property
    def exact(self) -> Fraction | None:
        return self.value.value if self.value.is_exact else None

    @cached_property
    def log10(self) -> float | None:
        return None if self.value.value is None else log10(self.value.value)


@dataclass(frozen=True, eq=False)
class Score:
    text: str
    tokens: tuple[str, ...]
    factors: tuple[Factor, ...]
    law: LengthLaw | None = None

    @cached_property
    def culprit(self) -> Factor | None:
        """The first zero, or else the first factor that is undefined."""
        troubled = [factor for factor in self.factors if not factor.value.value]
        return min(troubled, key=lambda factor: factor.value.value is None, default=None)

    @cached_property
    def log10(self) -> float | None:
        """None if the product is undefined. A zero factor makes it 0, even beside an undefined one."""
        if self.culprit is not None:
            return self.culprit.log10
        return math.fsum(factor.log10 or 0.0 for factor in self.factors)

    @cached_property
    def unreduced(self) -> tuple[int, int] | None:
        """The product of the numerators and that of the denominators, unless they are too long to use."""
        if any(factor.exact is None for factor in self.factors):
            return None
        return _product([factor.value.unreduced for factor in self.factors])

    @cached_property
    def exact(self) -> Fraction | None:
        if self.culprit is not None:
            return self.culprit.value.value
        if not all(factor.value.is_exact for factor in self.factors):
            return None
        product = _product([(factor.exact or 0).as_integer_ratio() for factor in self.factors])
        return product and Fraction(*product)

    @property
    def perplexity(self) -> float | None:
        return perplexity_of(self.log10, self.predicted)

    @property
    def log10_perplexity(self) -> float:
        """For a defined product of one factor or more. It never overflows, as the perplexity may."""
        assert self.log10 is not None
        return -self.log10 / self.predicted

    @property
    def predicted(self) -> int:
        return len(self.factors)

    @property
    def unknown(self) -> int:
        return sum(factor.is_unknown for factor in self.factors)

    def up_to(self, count: int) -> "Score":
        """The running product after so many factors."""
        return Score(self.text, self.tokens, self.factors[:count], self.law)


def perplexity_of(logarithm: float | None, predicted: int) -> float | None:
    if logarithm is None or not predicted:
        return None
    exponent = -logarithm / predicted
    return math.inf if exponent > 308 else 10**exponent


def _product(ratios: list[tuple[int, int]]) -> tuple[int, int] | None:
    if any(digits > MAX_DIGITS for digits in accumulate(math.log10(max(ratio)) for ratio in ratios)):
        return None
    return math.prod(above for above, _ in ratios), math.prod(below for _, below in ratios)


def ranks(scores: list[Score]) -> list[int]:
    """Each score's place, likeliest first. Equal products share a place, and undefined ones come last."""

    def beats(first: Score, second: Score) -> bool:
        if first.log10 is None or second.log10 is None:
            return first.log10 is not None
        if math.isclose(first.log10, second.log10) and first.exact is not None and second.exact is not None:
            return first.exact > second.exact
        return first.log10 > second.log10

    def precedence(first: int, second: int) -> int:
        return beats(scores[second], scores[first]) - beats(scores[first], scores[second])

    order = sorted(range(len(scores)), key=cmp_to_key(precedence))
    places = [1] * len(scores)
    for place, (before, index) in enumerate(pairwise(order), 2):
        places[index] = place if beats(scores[before], scores[index]) else places[before]
    return places
