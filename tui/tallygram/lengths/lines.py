"""Straight lines through logarithms."""

from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from tallygram.model.worked import Floats


class Line(NamedTuple):
    slope: float
    intercept: float


def least_squares(xs: Floats, ys: Floats) -> Line:
    """The xs must not all be equal."""
    return Line(*np.polyfit(xs, ys, 1).tolist())


def zipf_line(counts: NDArray[Any]) -> Line:
    """log₁₀ count against log₁₀ rank, for two or more counts above 0 in descending order."""
    return least_squares(np.log10(np.arange(1.0, len(counts) + 1)), np.log10(counts, dtype=np.float64))
