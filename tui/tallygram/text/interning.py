"""A number for each distinct string."""

from typing import NamedTuple

import numpy as np

from tallygram.text.corpus import Ids, Wholes
from tallygram.text.hashing import Hashes

_FREE = -1


class Sought(NamedTuple):
    """The numbers that a first look found; the places that it missed, and their hashes."""

    numbers: Ids
    missed: Wholes
    hashes: Hashes


class Interner:
    """An open-addressing table that looks up a whole array at once.

    As in KenLM, a string is known by its 64-bit hash alone. Among a million distinct strings,
    the chance that any two share one is 1 in 37 million.
    """

    def __init__(self) -> None:
        # The number in each slot, and the hash of each number.
        self._table: tuple[Ids, Hashes] = np.full(2, _FREE, np.int32), np.zeros(1, np.uint64)
        self._size = 0

    def __len__(self) -> int:
        return self._size

    def seek(self, hashes: Hashes) -> Sought:
        """Any thread may look while another adds, since a number counts only if its own hash agrees."""
        slots, known = self._table
        numbers = slots.take(_home(hashes, slots))
        missed = np.flatnonzero((known.take(numbers) != hashes) | (numbers == _FREE))
        return Sought(numbers, missed, hashes[missed])

    def numbers(self, sought: Sought) -> tuple[Ids, Wholes]:
        """Finish a search, in one thread. Also give the places of the new strings, in order of number."""
        if not len(sought.missed):
            return sought.numbers, sought.missed
        self._make_room(len(sought.missed))
        sought.numbers[sought.missed], new = self._probe(sought.hashes)
        return sought.numbers, sought.missed[new]

    def _probe(self, hashes: Hashes) -> tuple[Ids, Wholes]:
        """Find or add each hash."""
        slots, known = self._table
        numbers = np.empty(len(hashes), np.int32)
        waiting, tried, added = np.arange(len(hashes)), _home(hashes, slots), []
        while len(waiting):
            found = slots.take(tried)
            free = np.flatnonzero(found == _FREE)
            wanted = tried[free]
            # Of those that want the same slot, the one whose claim is left standing gets it.
            slots[wanted] = free
            winners = free[slots.take(wanted) == free]
            start, self._size = self._size, self._size + len(winners)
            slots[tried[winners]] = np.arange(start, self._size)
            known[start : self._size] = hashes[winners]
            added.append(waiting[winners])
            found[free] = slots.take(wanted)
            numbers[waiting] = found
            rest = np.flatnonzero(known.take(found) != hashes)
            waiting, hashes, tried = waiting[rest], hashes[rest], (tried[rest] + 1) & (len(slots) - 1)
        return numbers, np.concatenate(added)

    def _make_room(self, more: int) -> None:
        old = self._table[1]
        if self._size + more <= len(old):
            return
        room = 2 << (self._size + more).bit_length()
        slots, known = np.full(2 * room, _FREE, np.int32), np.zeros(room, np.uint64)
        known[: self._size] = old[: self._size]
        # The last claim stands, so the first strings, which tend to be the commonest, keep their home slots.
        waiting = np.arange(self._size, dtype=np.int32)[::-1]
        tried = _home(known[waiting], slots)
        while len(waiting):
            slots[tried] = np.where((held := slots.take(tried)) == _FREE, waiting, held)
            rest = np.flatnonzero(slots.take(tried) != waiting)
            waiting, tried = waiting[rest], (tried[rest] + 1) & (len(slots) - 1)
        self._table = slots, known


def _home(hashes: Hashes, slots: Ids) -> Wholes:
    return hashes.view(np.int64) & (len(slots) - 1)
