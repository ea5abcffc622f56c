"""The symbols that strings are spelled with: letters, or the words of sentences."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Protocol

import numpy as np
from numpy.typing import NDArray


class Symbols(Protocol):
    def __getitem__(self, place: int, /) -> str: ...


@dataclass(frozen=True, eq=False)
class Alphabet:
    """Symbols by rank, likeliest first, each with a count above 0."""

    symbols: Symbols
    places: NDArray[np.intp]
    counts: NDArray[np.int64]

    @classmethod
    def of(cls, counts: Mapping[str, int]) -> "Alphabet":
        return cls.ranked(list(counts), np.array(list(counts.values()), dtype=np.int64))

    @classmethod
    def ranked(cls, symbols: Symbols, counts: NDArray[np.int64]) -> "Alphabet":
        places = np.argsort(-counts, kind="stable")[: np.count_nonzero(counts)]
        return cls(symbols, places, counts[places])

    def __len__(self) -> int:
        return len(self.counts)

    def symbol(self, rank: int) -> str:
        return self.symbols[int(self.places[rank])]

    @cached_property
    def running(self) -> NDArray[np.int64]:
        return np.cumsum(self.counts)

    @property
    def total(self) -> int:
        return int(self.running[-1])


# For a table of lengths, which has no letters of its own.
STAND_IN = Alphabet.of({"a": 4, "b": 3, "c": 1})
