"""Sequences in, levels out: count the n-grams, order by order."""

from dataclasses import dataclass
from functools import partial
from itertools import pairwise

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
    text = _Text.of(padded(corpus.sequences(progress), settings, markers))
    # Where each n-gram of the current order ends, sorted by n-gram; its row; and the row at each position.
    ordered = np.sort((text.symbols.astype(np.int64) << 32) | np.arange(len(text.symbols), dtype=np.int32))
    positions, rows, row_at = ordered.astype(np.int32), (ordered >> 32).astype(np.int32), text.symbols.copy()
    del ordered
    for order in range(2, settings.n + 1):
        progress("Counting", (order - 2) / (settings.n - 1))
        batches = in_parallel(partial(_extend, text, positions, rows, row_at), _batches(rows))
        keys, tallies, suffixes, runs, ends = zip(*batches, strict=True)
        level = Level(
            np.concatenate(keys),
            np.concatenate([*tallies, np.zeros(1, tallies[0].dtype)]),
            np.concatenate([*suffixes, np.full(1, ABSENT, np.int32)]),
            len(levels[-1]),
        )
        levels.append(level)
        if order < settings.n:
            positions = np.concatenate(ends)
            rows = np.repeat(np.arange(len(level), dtype=np.int32), np.concatenate(runs))
            row_at[positions] = rows
    return levels


@dataclass(frozen=True, eq=False)
class _Text:
    """For each position: its symbol, the next one in its sequence, and how often the sequence occurs."""

    symbols: Ids
    following: Ids
    weights: Wholes | None

    @classmethod
    def of(cls, sequences: Sequences) -> "_Text":
        following = np.roll(sequences.symbols, -1)
        following[np.cumsum(sequences.lengths) - 1] = ABSENT
        weights = None if sequences.weights is None else np.repeat(sequences.weights, sequences.lengths)
        return cls(sequences.symbols, following, weights)


def _batches(rows: Ids) -> list[slice]:
    """Cut between contexts, so that each batch is either small or a single context."""
    crossing = rows[_BATCH::_BATCH]
    cuts = {0, *rows.searchsorted(crossing).tolist(), *rows.searchsorted(crossing, "right").tolist()}
    return [slice(*ends) for ends in pairwise([*sorted(cuts - {len(rows)} | {0}), len(rows)])]


def _extend(
    text: _Text, positions: Ids, rows: Ids, row_at: Ids, batch: slice
) -> tuple[Wholes, Integers, Ids, Ids, Ids]:
    """Lengthen a batch of n-grams by one symbol, and count the distinct results."""
    symbols = text.following.take(positions[batch])
    kept = np.flatnonzero(symbols >= 0)
    contexts = rows[batch].take(kept).astype(np.int64)
    first = int(contexts[0]) if len(kept) else 0
    # Sorting plain integers is several times as fast as argsort, so each carries its place in its low bits.
    bits = (batch.stop - batch.start - 1).bit_length()
    packed = ((contexts - first) << 31 | symbols.take(kept)) << bits | kept
    packed.sort()
    ends = positions[batch].take(packed & ((1 << bits) - 1)) + np.int32(1)
    packed >>= bits
    firsts = np.flatnonzero(np.diff(packed, prepend=-1))
    runs = np.diff(firsts, append=len(packed)).astype(np.int32)
    counts: Integers = runs if text.weights is None else np.add.reduceat(text.weights[ends], firsts)
    distinct = packed.take(firsts)
    keys = ((distinct >> 31) + first) << 32 | (distinct & 0x7FFFFFFF)
    return keys, counts, row_at.take(ends.take(firsts)), runs, ends
