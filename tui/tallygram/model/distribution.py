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
from tallygram.settings import START
from tallygram.text.corpus import Flags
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

    def likeliest(self, top: int | None = None) -> list[tuple[str, Factor]]:
        """The `top` words and any tied with the last, or every word. Tied words may share a factor."""
        values = np.nan_to_num(self.probabilities[:-1], nan=-1.0)
        is_wanted = values >= 0 if self.model.is_partial else np.ones(len(values), bool)
        return self._ranked(
            np.flatnonzero(is_wanted) if top is None else np.concatenate(_top(values, is_wanted, top))
        )

    def leading(self, top: int, *, typeable: bool = False) -> tuple[list[tuple[str, Factor]], int]:
        """At most `top` of the possible words, and how many more tie with the last.

        With `typeable`, <s> and <unk> are left out.
        """
        values, markers = self.probabilities[:-1], self.model.vocabulary.markers
        is_wanted = (values > 0) & ~(typeable & np.isin(self.symbols[:-1], (markers.start, markers.unknown)))
        above, tied = _top(values, is_wanted, top)
        shown = tied[: top - len(above)]
        return self._ranked(np.concatenate([above, shown])), len(tied) - len(shown)

    def _ranked(self, chosen: Integers) -> list[tuple[str, Factor]]:
        by_value: dict[Fraction | int, list[tuple[str, Factor]]] = {}
        for tie in self._ties(chosen):
            value = -1 if tie.factor.exact is None else tie.factor.exact
            by_value.setdefault(value, []).extend((word, tie.factor) for word in tie.words)
        ordered = (by_value[value] for value in sorted(by_value, reverse=True))
        return [row for rows in ordered for row in sorted(rows, key=lambda row: row[0])]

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


def _top(values: Floats, is_wanted: Flags, top: int) -> tuple[Integers, Integers]:
    """The wanted places above the value that ranks `top`, and those level with it but for rounding."""
    wanted = np.flatnonzero(is_wanted)
    if len(wanted) <= top:
        return wanted, wanted[:0]
    values = values[wanted]
    # A sort, since a partition is slow where most values are equal.
    least = np.sort(values)[-top]
    is_level = np.abs(values - least) <= abs(least) * 1e-12
    return wanted[(values > least) & ~is_level], wanted[is_level]
