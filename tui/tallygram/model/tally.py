"""What estimators need to know about one order, worked out when it is first asked for."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from tallygram.model.levels import Integers, Level, beginning_with, pack, places_in
from tallygram.text.corpus import Wholes


@dataclass(frozen=True, eq=False)
class Tally:
    """The counts of the last of `levels`. With `above`, they are Kneser-Ney's counts of left neighbours.

    `start` is the symbol of <s>. Nothing comes before it, so its n-grams keep their counts, unless
    `pads_fully`; alone it is no token, unless `counts_start`.
    """

    levels: tuple[Level, ...]
    above: Level | None
    lower: "Tally | None"
    start: int
    counts_start: bool
    pads_fully: bool

    @property
    def order(self) -> int:
        return len(self.levels)

    @property
    def level(self) -> Level:
        return self.levels[-1]

    @cached_property
    def counts(self) -> Integers:
        counts = self.level.counts
        if self.above is not None:
            counts = self.above.sum_by_suffix(self.above.counts > 0)
            counts[self.opening] = self.level.counts[self.opening]
        if self.order == 1 and not self.counts_start:
            counts = counts.copy()
            counts[self.start] = 0
        return counts

    @cached_property
    def totals(self) -> Integers:
        """For each context, the sum of its followers: in a partial table, of those that it lists."""
        listed = self.level.listed
        return self.level.sum_by_context(self.counts if listed is None else self.counts * listed)

    @cached_property
    def raw_totals(self) -> Integers:
        """Each context's own count. Counts of left neighbours have no such thing, and keep their sums."""
        if self.lower is None:
            return self.totals
        own = self.lower.level.counts
        if self.above is None:
            return own
        totals, opening = self.totals.astype(np.int64), self.lower.opening
        totals[opening] = own[opening]
        return totals

    @cached_property
    def opening(self) -> slice:
        """The rows that keep their counts because they begin with <s>."""
        return beginning_with(self.levels, [slice(self.start, self.start + (not self.pads_fully))])

    @cached_property
    def followers(self) -> Integers:
        return self.level.sum_by_context(self.counts > 0)

    @cached_property
    def singletons(self) -> Integers:
        return self.level.sum_by_context(self.counts == 1)

    @cached_property
    def doubletons(self) -> Integers:
        return self.level.sum_by_context(self.counts == 2)

    @cached_property
    def followers_below(self) -> Integers:
        """For each context, the sum of its followers' counts one order down."""
        assert self.lower is not None
        return self.level.sum_by_context(self.lower.counts[self.level.suffixes] * (self.counts > 0))

    @cached_property
    def counts_of_counts(self) -> tuple[int, ...]:
        """How many n-grams occur once, twice, three times and four times."""
        return tuple(int(np.count_nonzero(self.counts == times)) for times in (1, 2, 3, 4))

    def followers_seen(self, contexts: Integers | int, times: Integers | int) -> Integers:
        """How many followers of each context occur just so many times."""
        distinct, pairs, sizes = self._counts_by_context
        ranks = places_in(distinct, np.atleast_1d(times))
        found = places_in(pairs, pack(np.atleast_1d(contexts), ranks))
        return sizes[found.reshape(np.shape(times))]

    @cached_property
    def _counts_by_context(self) -> tuple[Wholes, Wholes, Wholes]:
        """The different counts; pairs of a context and a count's rank; and how often each pair occurs."""
        distinct = np.unique(self.counts).astype(np.int64)
        ranks = distinct.searchsorted(self.counts[:-1])
        pairs, sizes = np.unique(pack(self.level.contexts(slice(None)), ranks), return_counts=True)
        return distinct, pairs, np.append(sizes, 0)
