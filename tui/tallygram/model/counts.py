"""A corpus's n-grams, counted under one convention. Every estimator can share them."""

from dataclasses import dataclass, field
from functools import cached_property
from itertools import pairwise

import numpy as np

from tallygram.errors import InputError, quoted
from tallygram.model.counting import count_levels
from tallygram.model.evidence import Place
from tallygram.model.levels import ABSENT, Integers, Level, spell
from tallygram.model.subsets import without_rare
from tallygram.model.tabulated import table_levels
from tallygram.model.tally import Tally
from tallygram.model.vocabulary import Markers, listed_markers
from tallygram.progress import Progress
from tallygram.settings import END, START, Settings
from tallygram.settings.values import ORDER_NAMES
from tallygram.text.corpus import Corpus, Ids


def settle(corpus: Corpus) -> Settings:
    """Fill in what a table decides: its order and, if it is complete, its markers."""
    settings, table = corpus.settings, corpus.table
    if corpus.kind == "lengths":
        raise InputError(
            f"{corpus.name} is a table of lengths, which has no words. Open a text to count words."
        )
    if table is None:
        return settings.but(order=settings.n)
    order = settings.order or len(table.grams)
    if order > len(table.grams):
        raise InputError(
            f"{corpus.name} is a table of {ORDER_NAMES[len(table.grams)]}s, so it cannot give "
            f"{ORDER_NAMES[order]}s. Lower the order, or use the text that it was counted from."
        )
    settings = settings.but(order=order)
    if table.is_complete and settings.markers is None:
        has = listed_markers(corpus, Markers.of(corpus.vocabulary), least=int(corpus.kind == "counts"))
        markers = {(): "none", (START,): "start", (END,): "end"}.get(tuple(has & {START, END}), "both")
        is_token = len(table.grams) == 1 and START in has
        settings = settings.but(markers=markers, count_start=settings.count_start or is_token)
    return settings


def _check_contexts(corpus: Corpus, levels: list[Level]) -> None:
    """An n-gram that is commoner than its context would have a probability above 1."""
    for order, (lower, level) in enumerate(pairwise(levels), 2):
        limits = lower.counts[level.contexts(slice(None))]
        if len(rows := np.flatnonzero(level.counts[:-1] > limits)[:1]):
            words = corpus.vocabulary.gather(np.concatenate(spell(levels[:order], rows))).to_list()
            raise InputError(
                f"In {corpus.name}, {quoted(' '.join(words))} occurs {level.counts[rows[0]]:,} times, but "
                f"{quoted(' '.join(words[:-1]))} only {limits[rows[0]]:,}. Correct one of the counts."
            )


@dataclass(frozen=True, eq=False)
class Counts:
    """`corpus` is `original` with its rare words merged."""

    original: Corpus
    corpus: Corpus
    settings: Settings
    markers: Markers
    levels: tuple[Level, ...]
    _tallies: dict[object, Tally] = field(default_factory=dict)

    @classmethod
    def of(cls, original: Corpus, settings: Settings, progress: Progress) -> "Counts":
        corpus = without_rare(original, settings.min_count)
        markers = Markers.of(corpus.vocabulary)
        if corpus.table is None:
            levels = count_levels(corpus, settings, markers, progress)
        else:
            levels = table_levels(corpus.table, len(corpus.vocabulary))
            _check_contexts(corpus, levels)
        return cls(original, corpus, settings, markers, tuple(levels))

    def serves(self, corpus: Corpus, settings: Settings) -> bool:
        same = all(getattr(settings, n) == getattr(self.settings, n) for n in ("starts", "ends", "min_count"))
        return same and corpus.counts is self.original.counts and settings.n <= len(self.levels)

    @cached_property
    def tokens(self) -> int:
        return int(self._word_counts(self.corpus.counts if self.is_partial else self.levels[0].counts).sum())

    @cached_property
    def types(self) -> int:
        return int(np.count_nonzero(self._word_counts(self.levels[0].counts)))

    @property
    def is_partial(self) -> bool:
        return self.levels[0].listed is not None

    def _word_counts(self, counts: Integers) -> Integers:
        return np.delete(counts, [self.markers.start, self.markers.end])

    def tally(self, settings: Settings, order: int, by_neighbours: bool) -> Tally:
        """With `by_neighbours`, the orders below the model's own count left neighbours, for Kneser-Ney."""
        above = self.levels[order] if by_neighbours and order < settings.n else None
        pads_fully = settings.padding == "full"
        counts_start = settings.counts_start
        key = (order, by_neighbours, above is None, counts_start, pads_fully)
        if key not in self._tallies:
            lower = self.tally(settings, order - 1, by_neighbours) if order > 1 else None
            levels = self.levels[:order]
            self._tallies[key] = Tally(levels, above, lower, self.markers.start, counts_start, pads_fully)
        return self._tallies[key]

    def locate(self, symbols: Ids, depths: Integers, order: int) -> list[Place]:
        """For each order, the n-gram that ends at each position. `depths` has its place in its sequence."""
        places = [Place(1, 0, symbols)]
        grams: Integers = symbols
        for size, level in enumerate(self.levels[1:order], 2):
            contexts = np.concatenate([[ABSENT], grams[:-1]])
            contexts[depths < size - 1] = ABSENT
            grams = level.find(contexts, symbols)
            places.append(Place(size, contexts, grams, places[-1]))
        return places
