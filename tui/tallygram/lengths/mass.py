"""Where the probability goes: over the strings of one length, and over all the lengths."""

from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache, reduce
from itertools import accumulate
from typing import Any

import numpy as np
from numpy.typing import NDArray

from tallygram.lengths.alphabet import Alphabet
from tallygram.lengths.laws import Law

MOST_LISTED = 5000
LONGEST_LISTED = 4
MOST_TOTALS = 100


@dataclass(frozen=True)
class Spelled:
    """One string. `weight` and `running` are numerators over its listing's denominator."""

    symbols: tuple[str, ...]
    counts: tuple[int, ...]
    weight: int
    running: int


@dataclass(frozen=True, eq=False)
class Listing:
    """Every string of one length, and the running sum of the products of their symbols' counts."""

    alphabet: Alphabet
    length: int
    running: NDArray[Any]

    def __len__(self) -> int:
        return len(self.running)

    @property
    def numerator(self) -> int:
        return int(self.running[-1])

    @property
    def denominator(self) -> int:
        return int(self.alphabet.total**self.length)

    @property
    def total(self) -> Fraction:
        return Fraction(self.numerator, self.denominator)

    def string(self, place: int) -> Spelled:
        ranks = [int(rank) for rank in np.unravel_index(place, (len(self.alphabet),) * self.length)]
        running = int(self.running[place])
        return Spelled(
            tuple(map(self.alphabet.symbol, ranks)),
            tuple(int(self.alphabet.counts[rank]) for rank in ranks),
            running - (int(self.running[place - 1]) if place else 0),
            running,
        )


@dataclass(frozen=True)
class Total:
    """A length's mass, the mass up to it, and what a law leaves for longer strings."""

    length: int
    mass: Fraction
    running: Fraction
    tail: Fraction | None


def is_listed(alphabet: Alphabet, length: int) -> bool:
    return bool(length <= LONGEST_LISTED and len(alphabet) ** length <= MOST_LISTED)


@lru_cache(maxsize=4)
def listing(alphabet: Alphabet, length: int) -> Listing:
    """The strings of this length; where they are too many, the single symbols that their sum factors into."""
    if length == 1 or not is_listed(alphabet, length):
        return Listing(alphabet, 1, alphabet.running)
    # Python's own integers, because these products pass 64 bits.
    products = reduce(np.multiply.outer, [alphabet.counts.astype(object)] * length)
    return Listing(alphabet, length, np.cumsum(products))


def mass(alphabet: Alphabet, length: int) -> Fraction:
    """The sum of P(S) over the strings of one length, factored as (Σ p)^length."""
    return listing(alphabet, 1).total ** length


def totals(alphabet: Alphabet, law: Law | None, longest: int) -> list[Total]:
    """The running total over lengths 1 to `longest`, each weighed by the law if there is one."""
    lengths = range(1, longest + 1)
    if law is None:
        weights = [Fraction(1)] * longest
    elif law.r is None:
        weights = list(map(Fraction, law.shares_up_to(longest).tolist()))
    else:
        weights = [law.factor(length).value or Fraction(0) for length in lengths]
    masses = [weight * mass(alphabet, length) for length, weight in zip(lengths, weights, strict=True)]
    return [
        Total(length, share, running, _tail(law, length, running))
        for length, share, running in zip(lengths, masses, accumulate(masses), strict=True)
    ]


def normaliser(r: Fraction) -> Fraction:
    """Z = r + r² + r³ + …"""
    return r / (1 - r)


def _tail(law: Law | None, length: int, running: Fraction) -> Fraction | None:
    if law is None:
        return None
    # A fitted law's tail is known only as far as its floats add up.
    return round(max(1 - running, Fraction(0)), 9) if law.r is None else law.r**length
