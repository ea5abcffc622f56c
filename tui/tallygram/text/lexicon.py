"""Distinct strings divided into symbols: pieces into words, words into letters, or keys into words."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np
import polars as pl

from tallygram.parallel import in_parallel
from tallygram.progress import Progress
from tallygram.settings import END, MARKERS, START
from tallygram.text.batches import copied, offsets, runs, slices
from tallygram.text.corpus import Ids, Wholes
from tallygram.text.interning import Interner, Sought

Divider = Callable[[pl.Series], tuple[pl.Series, Wholes]]


@dataclass(frozen=True, eq=False)
class Lexicon:
    """String i is `symbols[starts[i]:][:sizes[i]]`, as places in a vocabulary like that of a Corpus."""

    vocabulary: pl.Series
    symbols: Ids
    starts: Wholes
    sizes: Wholes

    def counts(self, weights: Wholes) -> Wholes:
        """How often each symbol occurs, given how often each string does."""
        counts = np.zeros(len(self.vocabulary), np.int64)
        np.add.at(counts, self.symbols, weights.repeat(self.sizes))
        return counts

    def spell(self, strings: Ids | Wholes) -> Ids:
        """The symbols of these strings, end to end."""
        return self.symbols.take(runs(self.starts.take(strings), self.sizes.take(strings)))

    def without_boundaries(self) -> "Lexicon":
        """Leave out <s> and </s>, which the model adds for itself."""
        start, end = self.vocabulary.search_sorted(pl.Series([START, END]))
        dropped = np.flatnonzero((self.symbols == start) | (self.symbols == end))
        if not len(dropped):
            return self
        starts = self.starts - dropped.searchsorted(self.starts)
        return Lexicon(self.vocabulary, np.delete(self.symbols, dropped), starts, np.diff(starts))


def lexicon_of(strings: pl.Series, divide: Divider, stage: str, progress: Progress) -> Lexicon:
    def divided(batch: pl.Series) -> tuple[pl.Series, Sought, Wholes]:
        symbols, sizes = divide(batch)
        # The markers ride along, so that every vocabulary holds them.
        symbols = pl.Series(MARKERS).append(symbols)
        return symbols, interner.seek(symbols.hash().to_numpy()), sizes

    interner, numbers, all_sizes, distinct = Interner(), [], [], []
    for symbols, sought, sizes in in_parallel(divided, slices(strings, stage, progress)):
        own, new = interner.numbers(sought)
        numbers.append(own[len(MARKERS) :])
        distinct.append(copied(symbols, new))
        all_sizes.append(sizes)
    found = pl.concat(distinct, rechunk=True)
    order = found.arg_sort()
    places = np.empty(len(found), np.int32)
    places[order.to_numpy()] = np.arange(len(found))
    sizes = np.concatenate(all_sizes)
    return Lexicon(
        found.gather(order).rename(""), places.take(np.concatenate(numbers)), offsets(sizes), sizes
    )
