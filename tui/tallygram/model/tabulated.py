"""A table in, levels out. An order that the table leaves out is worked out from the one above."""

from collections.abc import Sequence

import numpy as np

from tallygram.model.levels import ABSENT, Integers, Level, pack
from tallygram.text.corpus import Table, Wholes


def table_levels(table: Table, symbol_count: int) -> list[Level]:
    # For each order of the table, the rows of its runs of symbols, from the single ones upwards.
    runs: list[Integers] = list(table.grams)
    keys, suffixes = [np.arange(symbol_count, dtype=np.int64)], [np.zeros(symbol_count, np.int32)]
    listed = [table.grams[0][:, 0].astype(np.int64)]
    for order in range(2, len(table.grams) + 1):
        longer = range(order - 1, len(runs))
        packed = [pack(runs[n][:, :-1], table.grams[n][:, order - 1 :]) for n in longer]
        keys.append(np.unique(np.concatenate([part.ravel() for part in packed])))
        suffixes.append(np.zeros(len(keys[-1]), np.int32))
        for n, part in zip(longer, packed, strict=True):
            rows = keys[-1].searchsorted(part)
            suffixes[-1][rows] = runs[n][:, 1:]
            runs[n] = rows
        listed.append(runs[order - 1][:, 0].astype(np.int64))
    levels: list[Level] = []
    for n in reversed(range(len(keys))):
        counts = implied_counts(levels[0]) if levels else np.zeros(len(keys[n]) + 1, np.int64)
        counts[listed[n]] = table.counts[n]
        is_listed = np.zeros(len(counts), bool)
        is_listed[listed[n]] = True
        level = Level(
            keys[n],
            counts,
            np.append(suffixes[n], np.int32(ABSENT)),
            len(keys[n - 1]) if n else 1,
            None if table.is_complete else is_listed,
        )
        levels.insert(0, level)
    return levels


def implied_counts(above: Level) -> Integers:
    """An n-gram occurs as often as it begins, or ends, the n-grams that are one longer."""
    return np.maximum(above.sum_by_context(above.counts), above.sum_by_suffix(above.counts))


def unimplied_rows(levels: Sequence[Level], order: int) -> Wholes:
    """The rows of a lower order that an export must list, since the longer ones do not imply them."""
    return np.flatnonzero(implied_counts(levels[order]) != levels[order - 1].counts)
