"""What may follow a context: a probability for every word of the vocabulary."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property

import numpy as np
import polars as pl

from tallygram.model.evidence import Place
from tallygram.model.levels import ABSENT, Integers
from tallygram.model.model import Model
from tallygram.model.score import Factor
from tallygram.model.worked import Floats
from tallygram.settings import END, START
from tallygram.text.reading import tokenise


@dataclass(frozen=True, eq=False)
class Tie:
    """Words whose counts are the same at every order, so that the first one's factor serves them all."""

    factor: Factor
    words: list[str]


@dataclass(frozen=True)
class Mass:
    """Where the probability goes: to words seen after the context, to other known words, to unknown ones."""

    seen: float
    unseen: float
    unknown: float


class Distribution:
    """The arrays have an entry for each of the vocabulary's members, then one for any unlisted word."""

    def __init__(self, model: Model, context: Sequence[str]) -> None:
        self.model = model
        self.context = tuple(context[max(len(context) - model.settings.n + 1, 0) :])
        self.symbols = np.append(model.vocabulary.members, np.int32(ABSENT))
        known = model.vocabulary.symbols(self.context)
        before = model.counts.locate(known, np.arange(len(known)), len(known)) if len(known) else []
        self._place = Place(1, 0, self.symbols)
        for level, shorter in zip(model.levels[1:], before, strict=False):
            row = int(shorter[-1].gram)
            followers = level.following(slice(row, row + 1))
            rows = np.full(len(model.vocabulary.words) + 1, ABSENT, np.int32)
            rows[level.symbols(followers)] = np.arange(followers.start, followers.stop)
            self._place = Place(shorter.order + 1, row, rows[self.symbols], self._place)
        self.probabilities = model.probabilities(self._place)

    @classmethod
    def continuing(cls, model: Model, text: str) -> "Distribution":
        """What may come next in the last sequence of a text."""
        sequences = tokenise(text, model.settings) or [[]]
        return cls(model, [START] * model.settings.starts + sequences[-1])

    @cached_property
    def shares(self) -> Floats:
        """The probabilities, with the last standing for all the unlisted words together."""
        unlisted = self.model.vocabulary.unlisted
        return np.append(self.probabilities[:-1], self.probabilities[-1] * unlisted if unlisted else 0.0)

    @cached_property
    def total(self) -> float | None:
        """None if any word's probability is undefined or missing."""
        total = float(self.shares.sum())
        return None if math.isnan(total) else round(total, 13)

    @property
    def mass(self) -> Mass:
        is_seen = self.model.levels[self._place.order - 1].counts[self._place.gram] > 0
        is_unknown = np.isin(self.symbols, (ABSENT, self.model.vocabulary.markers.unknown)) & ~is_seen
        return Mass(
            *(float(self.shares[part].sum()) for part in (is_seen, ~is_seen & ~is_unknown, is_unknown))
        )

    def likeliest(self, top: int | None = None, *, possible: bool = False) -> list[tuple[str, Factor]]:
        """The `top` words and any tied with the last, in order. A factor may be shared among tied words.

        With `possible`, words of probability 0, or with none, are left out.
        """
        values = np.nan_to_num(self.probabilities[:-1], nan=-1.0)
        is_wanted = values > 0 if possible else np.ones(len(values), bool)
        if self.model.is_partial:
            is_wanted &= values >= 0
        if top is not None and top < len(values):
            least = np.partition(values, -top)[-top]
            is_wanted &= values >= least - abs(least) * 1e-12
        by_value: dict[Fraction | int, list[tuple[str, Factor]]] = {}
        for tie in self._ties(np.flatnonzero(is_wanted)):
            value = -1 if tie.factor.exact is None else tie.factor.exact
            by_value.setdefault(value, []).extend((word, tie.factor) for word in tie.words)
        ordered = (by_value[value] for value in sorted(by_value, reverse=True))
        return [row for rows in ordered for row in sorted(rows, key=lambda row: row[0])]

    def suggestions(self, top: int) -> list[tuple[str, Factor]]:
        """The likeliest words that could be typed, or </s>."""
        rows = self.likeliest(top + 2, possible=True)
        rows = [row for row in rows if row[0] == END or not (row[1].is_unknown or row[0] == START)]
        least = rows[min(top, len(rows)) - 1][1].exact if rows else None
        return [row for place, row in enumerate(rows) if place < top or row[1].exact == least]

    def _ties(self, chosen: Integers) -> list[Tie]:
        columns: dict[str, object] = {
            "probability": self.probabilities[chosen],
            "is_marker": self.symbols[chosen] * np.isin(self.symbols[chosen], self.model.vocabulary.markers),
        }
        place: Place | None = self._place[chosen]
        while place is not None:
            columns[f"order {place.order}"] = self.model.estimator.tallies[place.order - 1].counts[place.gram]
            place = place.lower
        frame = pl.DataFrame({**columns, "word": self.model.vocabulary.words.gather(self.symbols[chosen])})
        groups: list[list[str]] = frame.group_by(list(columns)).agg("word")["word"].to_list()
        factors = self.model.conditionals([(*self.context, words[0]) for words in groups])
        return [Tie(factor, words) for factor, words in zip(factors, groups, strict=True)]
