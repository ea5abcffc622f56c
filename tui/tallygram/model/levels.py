"""The n-grams of each order, as sorted integers.

An n-gram's key is the row of its context, one level down, followed by its last symbol. Keys therefore
sort as the words do, and the followers of a context lie together. Row −1 is an n-gram that is absent:
arrays that are looked up by row end with an extra entry for it.
"""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from tallygram.text.corpus import Flags, Ids, Wholes

Integers: TypeAlias = NDArray[np.signedinteger[Any]]

ABSENT = -1
_BATCH = 1 << 16


def pack(contexts: Integers, symbols: Integers) -> Wholes:
    return (contexts.astype(np.int64) << 32) | symbols


def places_in(keys: Wholes, wanted: Wholes) -> Wholes:
    """Where each wanted key stands among the sorted keys, or ABSENT."""
    places = np.full(len(wanted), ABSENT)
    if len(keys):
        # A search for keys in order stays in the cache, which more than pays for the sort.
        order = np.argsort(wanted) if len(wanted) > 4096 else slice(None)
        sought = wanted[order]
        found = keys.searchsorted(sought)
        places[order] = np.where(keys.take(found, mode="clip") == sought, found, ABSENT)
    return places


@dataclass(frozen=True, eq=False)
class Level:
    """`suffixes` has the row, one level down, of each n-gram less its first symbol.

    `listed` marks the rows that a partial table gives; the others are only contexts or suffixes of those.
    """

    keys: Wholes
    counts: Integers
    suffixes: Ids
    context_count: int
    listed: Flags | None = None

    @classmethod
    def of_symbols(cls, counts: Wholes) -> "Level":
        """The first level, where each symbol is its own row."""
        suffixes = np.append(np.zeros(len(counts), np.int32), np.int32(ABSENT))
        return cls(np.arange(len(counts), dtype=np.int64), np.append(counts, 0), suffixes, 1)

    def __len__(self) -> int:
        return len(self.keys)

    def contexts(self, rows: Integers | slice) -> Wholes:
        return self.keys[rows] >> 32

    def symbols(self, rows: Integers | slice) -> Wholes:
        return self.keys[rows] & 0xFFFFFFFF

    def find(self, contexts: Integers, symbols: Integers) -> Wholes:
        return places_in(self.keys, pack(contexts, symbols))

    def following(self, contexts: slice) -> slice:
        """The rows whose contexts are in this range."""
        return slice(*self.keys.searchsorted([contexts.start << 32, contexts.stop << 32]).tolist())

    def sum_by_context(self, values: Integers | Flags) -> Integers:
        return self._sum_by(self.contexts, values)

    def sum_by_suffix(self, values: Integers | Flags) -> Integers:
        return self._sum_by(self.suffixes.__getitem__, values)

    def _sum_by(self, groups: Callable[[slice], Integers], values: Integers | Flags) -> Integers:
        sums = np.zeros(self.context_count + 1, self.counts.dtype)
        for rows in self.batches():
            np.add.at(sums, groups(rows), values[rows].astype(sums.dtype, copy=False))
        return sums

    def batches(self) -> Iterator[slice]:
        """The rows in parts that fit the cache."""
        return (slice(start, min(start + _BATCH, len(self))) for start in range(0, len(self), _BATCH))


def spell(levels: Sequence[Level], rows: Integers | slice) -> list[Wholes]:
    """The symbols of some rows of the last level: an array for each place in the n-gram."""
    columns = []
    for level in reversed(levels):
        columns.append(level.symbols(rows))
        rows = level.contexts(rows)
    return columns[::-1]


def beginning_with(levels: Sequence[Level], symbols: Sequence[slice]) -> slice:
    """The rows of the last level whose first symbols are in these ranges. Only the last range may be wide."""
    rows = slice(0, 1)
    for place, level in enumerate(levels):
        if place < len(symbols) and rows.start < rows.stop:
            bounds = [(rows.start << 32) + end for end in (symbols[place].start, symbols[place].stop)]
            rows = slice(*level.keys.searchsorted(bounds).tolist())
        else:
            rows = level.following(rows)
    return rows
