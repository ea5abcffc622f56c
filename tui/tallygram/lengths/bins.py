"""A histogram and a law, gathered into as many columns as a chart has room for."""

import math
from dataclasses import dataclass
from itertools import count

from tallygram.lengths.histogram import Histogram
from tallygram.lengths.laws import Law
from tallygram.model.worked import Floats

LONGEST_CHARTED = 50_000
_FEWEST = 7


@dataclass(frozen=True, eq=False)
class Bins:
    """Each column holds `size` lengths. `beyond` is the share of the words too long for the last."""

    size: int
    observed: Floats
    expected: Floats
    beyond: float

    @property
    def ends(self) -> range:
        return range(self.size, self.size * len(self.observed) + 1, self.size)

    @property
    def residuals(self) -> Floats:
        return self.observed - self.expected


def binned(histogram: Histogram, law: Law, room: int) -> Bins:
    """Show the bulk of the words well, rather than squeeze it to reach a few very long ones."""
    reach = min(histogram.quantile(0.95), 4 * histogram.quantile(0.75), LONGEST_CHARTED)
    sizes = (step * 10**power for power in count() for step in (1, 2, 3, 5))
    size = next(size for size in sizes if size * room >= reach)
    columns = min(room, max(math.ceil(histogram.longest / size) + 1, _FEWEST))
    observed, expected = (
        shares.shares_up_to(size * columns).reshape(columns, size).sum(axis=1) for shares in (histogram, law)
    )
    return Bins(size, observed, expected, float(histogram.shares[histogram.lengths > size * columns].sum()))
