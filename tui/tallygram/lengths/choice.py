"""From the user's choices to a law."""

from collections.abc import Mapping
from fractions import Fraction

from tallygram.lengths.criteria import best_r
from tallygram.lengths.fitting import fit
from tallygram.lengths.histogram import Histogram
from tallygram.lengths.laws import Law, geometric
from tallygram.lengths.view import LengthsView


def chosen_law(counts: Mapping[int, int], view: LengthsView) -> Law:
    """The law that `view` names, for these counts by length. Any law but the geometric may need a fit."""
    histogram = Histogram.of(counts)
    if view.law == "geometric":
        return geometric(chosen_r(histogram, view))
    return adjusted(fit(view.law, histogram), view)


def adjusted(best: Law, view: LengthsView) -> Law:
    return Law(best.name, tuple((best.parameters | dict(view.parameters)).values()))


def chosen_r(histogram: Histogram, view: LengthsView) -> Fraction:
    return best_r(histogram, view.criterion) if view.r is None else view.r
