"""A number for each distinct string."""

import numpy as np
import polars as pl
from numpy.typing import NDArray

from tallygram.text.corpus import Ids

Hashes = NDArray[np.uint64]

_FREE = -1


def hashes_of(strings: pl.Series) -> Hashes:
    return strings.hash().to_numpy()


class Interner:
    """An open-addressing table that looks up a whole array at once.

    As in KenLM, a string is known by its 64-bit hash alone. Among a million distinct strings,
    the chance that any two share one is 1 in 37 million.
    """

    def __init__(self) -> None:
        self._slots: Ids = np.full(2, _FREE, np.int32)
        self._hashes: Hashes = np.zeros(1, np.uint64)
        self._strings: list[pl.Series] = []
        self._size = 0

    def __len__(self) -> int:
        return self._size

    def strings(self) -> pl.Series:
        """Every string so far, each at its number."""
        return pl.concat(self._strings, rechunk=True) if self._strings else pl.Series(dtype=pl.String)

    def numbers(self, strings: pl.Series, hashes: Hashes) -> Ids:
        numbers = self._slots.take(self._home(hashes))
        missed = np.flatnonzero((self._hashes.take(numbers) != hashes) | (numbers == _FREE))
        if len(missed):
            self._make_room(len(missed))
            numbers[missed], new = self._probe(hashes[missed])
            # Adding nothing makes a copy. A gathered string would keep its whole batch alive.
            self._strings.append(strings.gather(missed[new]) + "")
        return numbers

    def _home(self, hashes: Hashes) -> NDArray[np.int64]:
        return hashes.view(np.int64) & (len(self._slots) - 1)

    def _probe(self, hashes: Hashes) -> tuple[Ids, NDArray[np.intp]]:
        """Find or add each hash. Also give the places of the added ones, in the order of their numbers."""
        numbers = np.empty(len(hashes), np.int32)
        waiting, slots, added = np.arange(len(hashes)), self._home(hashes), []
        while len(waiting):
            found = self._slots.take(slots)
            free = np.flatnonzero(found == _FREE)
            wanted = slots[free]
            # Of those that want the same slot, the one whose claim is left standing gets it.
            self._slots[wanted] = free
            winners = free[self._slots.take(wanted) == free]
            start, self._size = self._size, self._size + len(winners)
            self._slots[slots[winners]] = np.arange(start, self._size)
            self._hashes[start : self._size] = hashes[winners]
            added.append(waiting[winners])
            found[free] = self._slots.take(wanted)
            numbers[waiting] = found
            rest = np.flatnonzero(self._hashes.take(found) != hashes)
            waiting, hashes, slots = waiting[rest], hashes[rest], (slots[rest] + 1) & (len(self._slots) - 1)
        return numbers, np.concatenate(added)

    def _make_room(self, more: int) -> None:
        if self._size + more <= len(self._hashes):
            return
        known, room = self._hashes[: self._size], 2 << (self._size + more).bit_length()
        self._slots, self._hashes = np.full(2 * room, _FREE, np.int32), np.zeros(room, np.uint64)
        self._hashes[: self._size] = known
        # The last claim stands, so the first strings, which tend to be the commonest, keep their home slots.
        waiting, slots = np.arange(self._size, dtype=np.int32)[::-1], self._home(known[::-1])
        while len(waiting):
            self._slots[slots] = np.where((held := self._slots.take(slots)) == _FREE, waiting, held)
            rest = np.flatnonzero(self._slots.take(slots) != waiting)
            waiting, slots = waiting[rest], (slots[rest] + 1) & (len(self._slots) - 1)
