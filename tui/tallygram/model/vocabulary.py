"""The symbols that a model knows, and what V holds."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import numpy as np
import polars as pl

from tallygram.errors import InputError
from tallygram.model.worked import Worked
from tallygram.settings import END, MARKERS, START, UNKNOWN, Settings
from tallygram.text.corpus import Corpus, Ids


class Markers(NamedTuple):
    start: int
    end: int
    unknown: int

    @classmethod
    def of(cls, words: pl.Series) -> "Markers":
        return cls(*words.search_sorted(pl.Series(MARKERS)).to_list())


def listed_markers(corpus: Corpus, markers: Markers, least: int = 0) -> set[str]:
    """The markers that a table has in some row whose count is at least `least`."""
    orders = zip(corpus.table.grams, corpus.table.counts, strict=True) if corpus.table else ()
    grams = [rows[counts >= least] for rows, counts in orders]
    pairs = zip(MARKERS, markers, strict=True)
    return {marker for marker, symbol in pairs if any((rows == symbol).any() for rows in grams)}


@dataclass(frozen=True, eq=False)
class Vocabulary:
    """V is `word_count`, plus the markers in `added`, unless a question states it.

    `predicted` has the markers that a distribution gives a share to, whether V counts them or not.
    """

    words: pl.Series
    markers: Markers
    word_count: int
    added: tuple[str, ...]
    predicted: frozenset[str]
    stated_size: int | None

    @classmethod
    def of(cls, corpus: Corpus, settings: Settings, markers: Markers, counts: np.ndarray) -> "Vocabulary":
        """`counts` are the unigram counts, less any <s> that is only context."""
        word_count = len(corpus.vocabulary) - len(MARKERS)
        stated_size = settings.vocab_size or (corpus.table.vocab_size if corpus.table else None)
        if stated_size is not None and stated_size < word_count:
            raise InputError(
                f"V is given as {stated_size:,}, but {corpus.name} has {word_count:,} different "
                f"{settings.unit}s. V must be at least that."
            )
        counted = {marker for marker, symbol in zip(MARKERS, markers, strict=True) if counts[symbol]}
        predicted = counted | ({END} if settings.ends else set())
        if settings.vocab_adds is None:
            listed = listed_markers(corpus, markers)
            added = (predicted | (listed & {END})) - {START}
            has_zero_rows = np.count_nonzero(counts) - len(counted) < word_count
            is_stated = stated_size is not None or has_zero_rows
            if settings.is_smoothed and (not is_stated or UNKNOWN in listed):
                added.add(UNKNOWN)
        else:
            named = {"start": START, "end": END, "unk": UNKNOWN}
            added = {named[name] for name in settings.vocab_adds} | (counted & {UNKNOWN})
        in_order = tuple(marker for marker in MARKERS if marker in added)
        return cls(
            corpus.vocabulary, markers, word_count, in_order, frozenset(predicted | added), stated_size
        )

    @property
    def count(self) -> int:
        return self.stated_size or self.word_count + len(self.added)

    @cached_property
    def size(self) -> Worked:
        """V, as it stands in the working."""
        return Worked(self.count, "V", "the size of the vocabulary")

    @property
    def unlisted(self) -> int:
        """How many words a stated V holds that the corpus does not name."""
        return max((self.stated_size or 0) - self.word_count - len(self.added), 0)

    @cached_property
    def members(self) -> Ids:
        """The symbols that a distribution is over, beside the unlisted words."""
        outside = [s for marker, s in zip(MARKERS, self.markers, strict=True) if marker not in self.predicted]
        return np.delete(np.arange(len(self.words), dtype=np.int32), outside)

    def symbols(self, words: Sequence[str]) -> Ids:
        """Each word's symbol, or that of <unk>. A call to Polars costs more than a sentence's arithmetic."""
        if new := [word for word in dict.fromkeys(words) if word not in self._looked_up]:
            self._looked_up.update(zip(new, self.all_symbols(pl.Series(new)).tolist(), strict=True))
        return np.array([self._looked_up[word] for word in words], np.int32)

    @cached_property
    def _looked_up(self) -> dict[str, int]:
        return {}

    def all_symbols(self, sought: pl.Series) -> Ids:
        places = np.minimum(self.words.search_sorted(sought).to_numpy(), len(self.words) - 1)
        is_known = (self.words.gather(places) == sought).to_numpy()
        return np.where(is_known, places, self.markers.unknown).astype(np.int32)

    def starting_with(self, prefix: str, whole: bool) -> slice:
        """The symbols that are this word, or that begin with it."""
        bounds = pl.Series([prefix, prefix + ("\0" if whole else "\U0010ffff")])
        return slice(*self.words.search_sorted(bounds, "left").to_list())
