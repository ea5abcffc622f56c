"""The count table: the model's n-grams, filtered and sorted, and spelled out only when they are wanted."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np
import polars as pl

from tallygram.model.evidence import Place
from tallygram.model.levels import Integers, beginning_with, spell
from tallygram.model.model import Model
from tallygram.model.score import Factor
from tallygram.model.tabulated import unimplied_rows
from tallygram.model.worked import Floats
from tallygram.parallel import in_parallel
from tallygram.text.corpus import Wholes
from tallygram.text.reading import tokenise_context

_BATCH = 1 << 17


@dataclass(frozen=True, eq=False)
class Row:
    """A table of probabilities has no `count`."""

    count: int | None
    factor: Factor


@dataclass(frozen=True, eq=False)
class Rows:
    model: Model
    order: int
    chosen: Integers

    @classmethod
    def of(cls, model: Model, sort: str = "count", pattern: str = "") -> "Rows":
        """Every n-gram, or those that match: words that hold the pattern, or n-grams that begin with it."""
        rows = cls(model, model.settings.n, _matching(model, pattern))
        if sort == "word":
            return rows
        by_value = sort == "probability" or model.corpus.kind == "probabilities"
        values = np.concatenate([[], *map(Rows.probabilities, rows.batches())]) if by_value else rows.counts()
        return cls(model, rows.order, rows.chosen[_ranking(values, descending=sort != "rare")])

    def __len__(self) -> int:
        return len(self.chosen)

    def __getitem__(self, part: slice) -> "Rows":
        return Rows(self.model, self.order, self.chosen[part])

    def batches(self) -> Iterator["Rows"]:
        return (self[start : start + _BATCH] for start in range(0, len(self), _BATCH))

    def counts(self) -> Integers:
        return self.model.levels[self.order - 1].counts[self.chosen]

    def probabilities(self) -> Floats:
        contexts = self.model.levels[self.order - 1].contexts(self.chosen)
        return self.model.probabilities(Place(self.order, contexts, self.chosen))

    def words(self) -> list[pl.Series]:
        """A column for each place in the n-gram."""
        columns = spell(self.model.levels[: self.order], self.chosen)
        return [self.model.vocabulary.words.gather(column) for column in columns]

    def worked(self) -> list[Row]:
        """These rows with their exact working, which suits a screenful."""
        factors = self.model.conditionals(
            list(zip(*(column.to_list() for column in self.words()), strict=True))
        )
        is_given = self.model.corpus.kind == "probabilities"
        counts = [None] * len(self) if is_given else self.counts().tolist()
        return [Row(count, factor) for count, factor in zip(counts, factors, strict=True)]

    def frames(self) -> Iterator[pl.DataFrame]:
        """The rows in batches: `count`, `probability`, and then the words."""

        def frame(rows: Rows) -> pl.DataFrame:
            counts = pl.Series("count", rows.counts(), pl.Int64)
            if rows.model.corpus.kind == "probabilities":
                counts = counts.clear(len(counts))
            probabilities = pl.Series("probability", rows.probabilities(), nan_to_null=True)
            words = (column.alias(f"word {place}") for place, column in enumerate(rows.words()))
            return pl.DataFrame([counts, probabilities, *words])

        self.model.estimator.prepare()
        return in_parallel(frame, self.batches())

    def position(self, gram: Sequence[str]) -> int | None:
        """Where an n-gram stands among these rows."""
        symbols = [self.model.vocabulary.starting_with(word, whole=True) for word in gram]
        rows = beginning_with(self.model.levels[: self.order], symbols)
        if len(gram) != self.order or rows.stop - rows.start != 1:
            return None
        found = np.flatnonzero(self.chosen == rows.start)
        return int(found[0]) if len(found) else None


def shorter_rows(model: Model) -> list[Rows]:
    """The rows of lower orders that an export needs if it is to read back as the same model."""
    groups = []
    for order in range(model.settings.n - 1, 0, -1):
        listed = model.levels[order - 1].listed
        chosen = unimplied_rows(model.levels, order) if listed is None else np.flatnonzero(listed)
        if order == 1 and listed is None:
            never_seen = np.setdiff1d(np.flatnonzero(model.levels[0].counts[:-1] == 0), model.counts.markers)
            chosen = np.union1d(chosen, never_seen)
        groups.append(Rows(model, order, chosen))
    return groups


def _matching(model: Model, pattern: str) -> Integers:
    typed = tokenise_context(pattern, model.settings) or pattern.split()
    level, vocabulary = model.levels[-1], model.vocabulary
    if model.settings.n == 1:
        chosen = vocabulary.members
        if typed:
            sought = (
                ["".join(typed)] if model.settings.unit == "word" and len(pattern.split()) == 1 else typed
            )
            is_whole = pattern.endswith(" ")
            found = vocabulary.words.is_in(sought) if is_whole else vocabulary.words.str.contains_any(sought)
            chosen = chosen[found.to_numpy()[chosen]]
        return chosen if level.listed is None else chosen[level.listed[chosen]]
    whole = len(typed) - (not pattern.endswith(" "))
    symbols = [vocabulary.starting_with(word, place < whole) for place, word in enumerate(typed)]
    rows = beginning_with(model.levels, symbols) if len(typed) <= model.settings.n else slice(0, 0)
    chosen = np.arange(rows.start, rows.stop, dtype=np.int32)
    return chosen if level.listed is None else chosen[level.listed[rows]]


def _ranking(values: "Integers | Floats", descending: bool) -> Wholes:
    """A stable argsort, so that ties stay in code point order."""
    if values.dtype.kind == "f" or values.max(initial=0) >= 1 << 31:
        return np.argsort(-values if descending else values, kind="stable")
    packed = (values.astype(np.int64) * (-1 if descending else 1)) << 32 | np.arange(len(values))
    packed.sort()
    return packed & 0xFFFFFFFF
