"""The numerical climb to a law's likeliest parameters."""

import math
import warnings
from collections.abc import Callable, Sequence
from typing import NamedTuple

import numpy as np

from tallygram.lengths.formulas import FORMULAS
from tallygram.lengths.histogram import Histogram
from tallygram.lengths.parameters import PARAMETERS, Parameter
from tallygram.model.worked import Floats

# From lengths and a law's values to the derivative of ln dₗ by each value.
Slopes = Callable[..., Sequence[Floats]]


class _Scale(NamedTuple):
    """A change of variable under which a step of 1 is a large step, wherever it is taken."""

    place: Callable[[float], float]
    value: Callable[[float], float]
    stretch: Callable[[float], float]  # d value/d place, from the value.


_SIGNED = _Scale(math.asinh, math.sinh, lambda value: math.hypot(1, value))
_POSITIVE = _Scale(math.log, math.exp, lambda value: value)
_SHARE = _Scale(
    lambda value: math.log(-math.log(value)),
    lambda place: math.exp(-math.exp(place)),
    lambda value: value * math.log(value),
)


def likeliest(
    name: str, histogram: Histogram, starts: Sequence[Sequence[float]], slopes: Slopes | None = None
) -> tuple[float, ...]:
    """Climb from each start and keep the highest summit. Without `slopes`, they are found by differences."""
    from scipy.optimize import minimize

    # SLSQP can pass a bound by a rounding error. It steps back by itself, but says so.
    warnings.filterwarnings("ignore", "Values in x were outside bounds", RuntimeWarning)
    lengths, shares = histogram.lengths, histogram.shares
    scales = [_scale(parameter) for parameter in PARAMETERS[name]]
    ranges = [(parameter.low or 1e-9, parameter.high) for parameter in PARAMETERS[name]]

    def within(values: Sequence[float]) -> list[float]:
        return [min(max(value, low), high) for value, (low, high) in zip(values, ranges, strict=True)]

    def values_at(places: Floats) -> list[float]:
        return within([scale.value(place) for scale, place in zip(scales, places.tolist(), strict=True)])

    def loss(places: Floats) -> float:
        return -float(shares @ FORMULAS[name](lengths, *values_at(places)))

    def gradient(places: Floats) -> Floats:
        assert slopes
        values = values_at(places)
        stretches = [scale.stretch(value) for scale, value in zip(scales, values, strict=True)]
        return np.asarray(-(np.array(slopes(lengths, *values)) @ shares) * stretches)

    ends = [[*map(scale.place, pair)] for scale, pair in zip(scales, ranges, strict=True)]
    summits = [
        minimize(
            loss,
            [scale.place(value) for scale, value in zip(scales, within(start), strict=True)],
            jac=gradient if slopes else "3-point",
            method="SLSQP",
            bounds=[(min(pair), max(pair)) for pair in ends],
            options={"ftol": 1e-13, "maxiter": 150},
        )
        for start in starts
    ]
    return tuple(values_at(min(summits, key=lambda summit: summit.fun).x))


def _scale(parameter: Parameter) -> _Scale:
    return _SIGNED if parameter.low < 0 else _SHARE if parameter.high <= 1 else _POSITIVE
