"""Sequences in, levels out: count the n-grams, order by order."""

from bisect import bisect_left, bisect_right
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from tallygram.errors import InputError
from tallygram.model.levels import ABSENT, Integers, Level
from tallygram.model.vocabulary import Markers
from tallygram.parallel import in_parallel
from tallygram.progress import Progress
from tallygram.settings import Settings
from tallygram.text.corpus import Corpus, Ids, Sequences, Wholes

# Symbols times order. Counting and smoothing take up to about 40 bytes for each.
MAX_GRAMS = 200_000_000
# Few enough positions to sort in the cache, and to pack with their context and symbol into 63 bits.
_BATCH = 1 << 16


def padded(sequences: Sequences, settings: Settings, markers: Markers) -> Sequences:
    """Put the convention's <s> before each sequence and its </s> after."""
    starts, ends = settings.starts, settings.ends
    lengths = sequences.lengths + starts + ends
    stops = np.cumsum(lengths)
    symbols = np.full(int(lengths.sum()), markers.end, np.int32)
    is_word = np.ones(len(symbols), bool)
    for place in range(starts):
        symbols[stops - lengths + place] = markers.start
        is_word[stops - lengths + place] = False
    for place in range(ends):
        is_word[stops - 1 - place] = False
    symbols[is_word] = sequences.symbols
    return Sequences(symbols, lengths, sequences.weights)


def count_levels(corpus: Corpus, settings: Settings, markers: Markers, progress: Progress) -> list[Level]:
    assert corpus.sequences is not None and corpus.sequence_count is not None
    counts = corpus.counts.copy()
    counts[markers.start] = settings.starts * corpus.sequence_count
    counts[markers.end] = settings.ends * corpus.sequence_count
    levels = [Level.of_symbols(counts)]
    if settings.n == 1:
        return levels
    # Letters are held as distinct words with weights, so their total says nothing of their size.
    if settings.unit == "word" and (total := int(counts.sum())) * settings.n > MAX_GRAMS:
        raise InputError(
            f"{corpus.name} has {total:,} symbols, and order {settings.n} takes at most "
            f"{MAX_GRAMS // settings.n:,}. Lower the order, or use a part of the corpus."
        )
    text = _Text(padded(corpus.sequences(progress), settings, markers))
    for order in range(2, settings.n + 1):
        progress("Counting", (order - 2) / (settings.n - 1))
        levels.append(text.next_level(len(levels[-1]), is_last=order == settings.n))
    return levels


class _Batch(NamedTuple):
    """Some distinct n-grams; then where each occurrence ends, and which of the n-grams it is."""

    keys: Wholes
    counts: Integers
    suffixes: Ids
    ends: Wholes
    which: Ids


class _Text:
    """The occurrences of the current order's n-grams, sorted by n-gram.

    Fresh memory costs more than the counting does, so the arrays are overwritten from order to order.
    """

    def __init__(self, sequences: Sequences) -> None:
        symbols, lengths, weights = sequences.symbols, sequences.lengths, sequences.weights
        self._weights = None if weights is None else np.repeat(weights, lengths)
        self._following = np.roll(symbols, -1)
        self._following[np.cumsum(lengths) - 1] = ABSENT
        ordered = np.arange(len(symbols), dtype="<i8")
        ordered.view("<i4")[1::2] = symbols
        ordered.sort()
        # Where each occurrence ends, and its row; and the row of the n-gram that ends at each position.
        self._ends, self._rows = ordered.view("<i4").reshape(-1, 2).T
        self._row_at, self._next_row_at = symbols, np.empty_like(symbols)

    def next_level(self, context_count: int, is_last: bool) -> Level:
        room = len(self._ends) + 1
        keys, suffixes = np.empty(room, np.int64), np.empty(room, np.int32)
        counts: Integers = np.empty(room, np.int32 if self._weights is None else np.int64)
        size = filled = 0
        for batch in in_parallel(self._extend, _batches(self._rows)):
            rows, places = slice(size, size + len(batch.keys)), slice(filled, filled + len(batch.ends))
            keys[rows], counts[rows], suffixes[rows] = batch.keys, batch.counts, batch.suffixes
            if not is_last:
                self._ends[places] = batch.ends
                self._rows[places] = self._next_row_at[batch.ends] = batch.which + np.int32(size - 1)
            size, filled = rows.stop, places.stop
        counts[size], suffixes[size] = 0, ABSENT
        self._ends, self._rows = self._ends[:filled], self._rows[:filled]
        self._row_at, self._next_row_at = self._next_row_at, self._row_at
        return Level(keys[:size], counts[: size + 1], suffixes[: size + 1], context_count)

    def _extend(self, batch: slice) -> _Batch:
        """Lengthen some n-grams by one symbol, and count the distinct results."""
        positions, contexts = self._ends[batch].astype(np.int64), self._rows[batch]
        first, bits = int(contexts[0]), (len(positions) - 1).bit_length()
        # Sorting integers is several times as fast as argsort, so each carries its place in its low bits.
        packed = (contexts - np.int64(first)) << 31
        packed |= self._following.take(positions)
        packed <<= bits
        packed |= np.arange(len(packed))
        packed.sort()
        # An n-gram that closes its sequence is followed by ABSENT, which has made it negative.
        packed = packed[packed.searchsorted(0) :]
        ends = positions.take(packed & ((1 << bits) - 1)) + 1
        packed >>= bits
        is_new = np.ones(len(packed), bool)
        np.not_equal(packed[1:], packed[:-1], out=is_new[1:])
        firsts = np.flatnonzero(is_new)
        counts = np.diff(firsts, append=len(packed))
        if self._weights is not None:
            counts = np.add.reduceat(self._weights[ends], firsts)
        distinct = packed.take(firsts)
        keys = ((distinct >> 31) + first) << 32 | (distinct & 0x7FFFFFFF)
        return _Batch(keys, counts, self._row_at.take(ends.take(firsts)), ends, is_new.cumsum(dtype=np.int32))


def _batches(rows: Ids) -> list[slice]:
    """Cut between contexts, so that each batch is either small or a single context."""
    crossing = rows[_BATCH::_BATCH].tolist()
    cuts = {0, len(rows), *(find(rows, row) for row in crossing for find in (bisect_left, bisect_right))}
    return [slice(*ends) for ends in pairwise(sorted(cuts))]
