"""What the corpus says about a word after a context: as exact numbers for one n-gram, or arrays for many."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any, Generic, cast

import numpy as np

from tallygram.model.levels import Integers
from tallygram.model.tally import Tally
from tallygram.model.worked import N, Worked
from tallygram.settings import START


@dataclass(frozen=True, eq=False)
class Place:
    """The rows of some n-grams of one order and of their contexts, and the same for their shorter forms.

    `lower` may be left out where the rows are present, since their suffixes lead to it.
    """

    order: int
    context: Integers | int
    gram: Integers | int
    lower: "Place | None" = None

    def __getitem__(self, which: Any) -> "Place":
        context, gram = (rows if isinstance(rows, int) else rows[which] for rows in (self.context, self.gram))
        return Place(self.order, context, gram, self.lower and self.lower[which])


@dataclass(frozen=True, eq=False)
class Evidence(Generic[N]):
    """Given the `words` of its one n-gram, it yields Worked numbers; without, arrays of floats."""

    tally: Tally
    place: Place
    divides_by_own_count: bool
    words: tuple[str, ...] = ()

    @property
    def order(self) -> int:
        return self.place.order

    @property
    def context(self) -> str:
        return " ".join(self.words[:-1])

    @cached_property
    def lower(self) -> "Evidence[N] | None":
        """The same evidence with the first word of the context forgotten."""
        tally, place = self.tally, self.place
        if tally.lower is None:
            return None
        below = place.lower or Place(
            place.order - 1, tally.lower.level.suffixes[place.context], tally.level.suffixes[place.gram]
        )
        return Evidence(tally.lower, below, self.divides_by_own_count, self.words[1:])

    @cached_property
    def count(self) -> N:
        """c: how often the word followed the context."""
        gram = " ".join(self.words)
        if self._counts_neighbours:
            return self._number(self.tally.counts[self.place.gram], f"L({gram})", "different words before it")
        return self._number(self.tally.counts[self.place.gram], f"C({gram})", "times it occurs")

    @cached_property
    def total(self) -> N:
        """T: how often anything followed the context."""
        totals = (self.tally.raw_totals if self.divides_by_own_count else self.tally.totals)[
            self.place.context
        ]
        if self._counts_neighbours:
            return self._number(
                totals, f"L({self.context} ·)".replace("( ", "("), "the sum of L over all words"
            )
        if self.tally.lower is None:
            return self._number(totals, "N", "tokens in the corpus")
        contexts = self.tally.lower.level
        meaning = "times it occurs" if self.divides_by_own_count else "times it occurs as a context"
        if contexts.listed is not None:
            is_given = contexts.listed[self.place.context]
            totals = np.where(is_given, contexts.counts[self.place.context], totals)
            meaning = meaning if is_given.all() else "not in the table, so the sum of its listed followers"
        return self._number(totals, f"C({self.context})", meaning)

    @cached_property
    def followers(self) -> N:
        """F: how many different words followed the context."""
        return self._of_context(self.tally.followers, "F", "different words seen")

    @cached_property
    def singletons(self) -> N:
        return self._of_context(self.tally.singletons, "F₁", "words seen once")

    @cached_property
    def doubletons(self) -> N:
        return self._of_context(self.tally.doubletons, "F₂", "words seen twice")

    @cached_property
    def followers_below(self) -> N:
        return self._of_context(self.tally.followers_below, "S", "the lower order's counts of the words seen")

    def seen_as_often(self, more: int) -> N:
        """n(c + more): how many of the context's followers occur that many times."""
        times = self.tally.counts[self.place.gram] + more
        label = times if self.words else ""
        found = self.tally.followers_seen(self.place.context, times)
        return self._number(found, f"n({label})", f"words with a count of {label}")

    @property
    def is_listed(self) -> Any:
        """Whether a partial table gives both the count and a total."""
        listed, lower = self.tally.level.listed, self.tally.lower
        if listed is None:
            return True
        if self.divides_by_own_count and lower is not None and lower.level.listed is not None:
            return listed[self.place.gram] & lower.level.listed[self.place.context]
        return listed[self.place.gram]

    def label(self, letter: str) -> str:
        """The name of something that belongs to the context: λ(i), or λ alone."""
        return f"{letter}({self.context})" if self.context else letter

    def constant(self, number: Worked) -> N:
        """A setting such as k, in the kind of number that this evidence gives."""
        assert number.value is not None
        return cast(N, number if self.words else np.float64(number.value))

    @property
    def _counts_neighbours(self) -> bool:
        keeps_count = self.words[:1] == (START,) and not self.tally.pads_fully
        return self.tally.above is not None and not keeps_count

    def _of_context(self, values: Integers, letter: str, meaning: str) -> N:
        where = " after it" if self.context else ""
        return self._number(values[self.place.context], self.label(letter), meaning + where)

    def _number(self, values: Any, symbol: str, meaning: str) -> N:
        return cast(N, Worked(int(values), symbol, meaning) if self.words else np.asarray(values, np.float64))
