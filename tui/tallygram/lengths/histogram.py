"""How many words, or sentences, have each length."""

from collections.abc import Mapping
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property

import numpy as np

from tallygram.errors import InputError
from tallygram.model.worked import Floats

LONGEST = 10**8
MOST_LENGTHS = 10_000


@dataclass(frozen=True)
class Histogram:
    """`rows` are (length, count), shortest first, with no count of 0. Equal histograms share their fits."""

    rows: tuple[tuple[int, int], ...]

    @classmethod
    def of(cls, counts: Mapping[int, int]) -> "Histogram":
        rows = tuple(sorted((int(length), int(count)) for length, count in counts.items() if count))
        if not rows:
            raise InputError("There are no lengths to count. Give some words, or a count above 0.")
        if len(rows) > MOST_LENGTHS:
            raise InputError(
                f"There are {len(rows):,} different lengths, and laws are fitted to at most "
                f"{MOST_LENGTHS:,}. If this is not a table of lengths, set --read-as."
            )
        for length, count in rows:
            if count < 0:
                raise InputError(f"The count for length {length} is {count}. Counts are 0 or more.")
            if not 1 <= length <= LONGEST:
                raise InputError(f"There is a length of {length:,}. Lengths run from 1 to {LONGEST:,}.")
        return cls(rows)

    @cached_property
    def total(self) -> int:
        return sum(count for _, count in self.rows)

    @cached_property
    def mean(self) -> Fraction:
        return Fraction(sum(length * count for length, count in self.rows), self.total)

    @cached_property
    def lengths(self) -> Floats:
        return np.array([length for length, _ in self.rows], dtype=np.float64)

    @cached_property
    def shares(self) -> Floats:
        return np.array([count / self.total for _, count in self.rows])

    @property
    def longest(self) -> int:
        return self.rows[-1][0]

    def quantile(self, share: float) -> int:
        """The shortest length that this share of the words does not pass."""
        return self.rows[int(np.searchsorted(np.cumsum(self.shares), share - 1e-12))][0]

    def shares_up_to(self, longest: int) -> Floats:
        """The share of each length from 1 to `longest`, those that never occur included."""
        shares = np.zeros(longest)
        within = self.lengths <= longest
        shares[self.lengths[within].astype(np.int64) - 1] = self.shares[within]
        return shares
