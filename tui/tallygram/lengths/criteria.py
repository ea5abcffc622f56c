"""Four answers to "which r is best?", with no SciPy."""

import math
from collections.abc import Callable
from fractions import Fraction
from functools import lru_cache

import numpy as np

from tallygram.errors import InputError
from tallygram.lengths.histogram import Histogram
from tallygram.lengths.lines import least_squares
from tallygram.lengths.parameters import ALMOST_ONE
from tallygram.lengths.view import CHOICES
from tallygram.model.worked import Floats


@lru_cache(maxsize=32)
def best_r(histogram: Histogram, criterion: str) -> Fraction:
    """Exact by likelihood, where it is 1 − 1/mean. The others are found numerically, and rounded."""
    if criterion == "likelihood":
        return 1 - 1 / histogram.mean
    if criterion == "log-line":
        return _rounded(_log_line(histogram))
    return _rounded(_lowest(_variation if criterion == "variation" else _squares, histogram))


def best_rs(histogram: Histogram) -> dict[str, Fraction | None]:
    """The best r under each criterion; None where it gives none."""
    best: dict[str, Fraction | None] = {}
    for criterion in CHOICES["criterion"]:
        try:
            best[criterion] = best_r(histogram, criterion)
        except InputError:
            best[criterion] = None
    return best


def _variation(rs: Floats, expected: Floats, histogram: Histogram) -> Floats:
    return np.asarray(np.maximum(histogram.shares - expected, 0).sum(axis=1))


def _squares(rs: Floats, expected: Floats, histogram: Histogram) -> Floats:
    """Σ (observed − dₗ)² from 1 to the longest length, as in a spreadsheet, less the constant Σ observed²."""
    squares = (1 - rs) / (1 + rs) * (1 - rs ** (2 * histogram.longest))
    return np.asarray(squares - 2 * (expected * histogram.shares).sum(axis=1))


def _lowest(loss: Callable[[Floats, Floats, Histogram], Floats], histogram: Histogram) -> float:
    """Scan the logarithm of the mean, as the loss may have several dips, then close in on the lowest."""
    low, high = 0.0, math.log(4 * histogram.longest)
    for points in (200, 20, 20, 20, 20):
        log_means = np.linspace(low, high, points)
        rs = -np.expm1(-log_means)
        expected = (1 - rs[:, None]) * rs[:, None] ** (histogram.lengths - 1)
        best = int(np.argmin(loss(rs, expected, histogram)))
        low, high = log_means[max(best - 1, 0)], log_means[min(best + 1, points - 1)]
    return float(rs[best])


def _log_line(histogram: Histogram) -> float:
    """ln dₗ is a straight line in l, with slope ln r."""
    if len(histogram.rows) < 2:
        raise InputError(
            "A line through the log counts needs two different lengths. Choose another criterion."
        )
    r = math.exp(least_squares(histogram.lengths, np.log(histogram.shares)).slope)
    if r > ALMOST_ONE:
        raise InputError(
            "The line through the log counts does not fall, so it gives no r. Choose another criterion."
        )
    return r


def _rounded(r: float) -> Fraction:
    """Keep five figures of 1 − r."""
    return round(Fraction(r), 4 - math.floor(math.log10(1 - r)))
