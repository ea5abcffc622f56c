"""Each law at its maximum likelihood."""

import math
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import lru_cache

import numpy as np

from tallygram.errors import InputError
from tallygram.lengths import formulas, search
from tallygram.lengths.histogram import Histogram
from tallygram.lengths.laws import Law, geometric
from tallygram.lengths.parameters import DECAY, PARAMETERS, POWER
from tallygram.model.worked import Floats

Values = tuple[float, ...]


class Unsupported(InputError):
    """The data cannot settle a law's parameters."""

    def __init__(self, law: str, reason: str) -> None:
        super().__init__(f"The {law} law cannot be fitted: {reason}. Choose another law.")
        self.reason = reason


@lru_cache(maxsize=64)
def fit(name: str, histogram: Histogram) -> Law:
    if name == "geometric":
        return geometric(1 - 1 / histogram.mean)
    if name == "poisson":
        return Law(name, (float(histogram.mean - 1),))
    needed, found = len(PARAMETERS[name]) + 1, len(histogram.rows)
    if found < needed:
        raise Unsupported(name, f"{needed} different lengths are needed, and the data has {found}")
    return Law(name, _FITTERS[name](histogram))


def _negative_binomial(histogram: Histogram) -> Values:
    extra = float(histogram.mean - 1)
    excess = _moments(histogram.lengths, histogram.shares)[1] - extra
    if excess <= 1e-6 * extra:
        raise Unsupported("negative-binomial", "these lengths vary no more than a Poisson law's")
    return search.likeliest("negative-binomial", histogram, [(extra**2 / excess, excess / (excess + extra))])


def _lognormal(histogram: Histogram) -> Values:
    mean, variance = _moments(np.log(histogram.lengths), histogram.shares)
    return search.likeliest("lognormal", histogram, [(mean, math.sqrt(variance))])


def _gamma(histogram: Histogram) -> Values:
    starts = [_gamma_start(histogram.lengths, histogram.shares), (0.0, 1 - 1 / float(histogram.mean))]
    b, c = search.likeliest("gamma", histogram, starts, _gamma_slopes)
    if b > POWER.high * 0.999 or c < DECAY.low * 2:
        raise Unsupported("gamma", "these lengths are too close together for it")
    return b, c


def _poisson_mixture(histogram: Histogram) -> Values:
    starts = _splits(histogram, lambda lengths, shares: (_moments(lengths, shares)[0] - 0.9,))
    slopes = _mixture_slopes(formulas.poisson, _poisson_slopes)
    w, first, second = search.likeliest("poisson-mixture", histogram, list(starts), slopes)
    if min(w, 1 - w) * histogram.total < 0.01 or math.isclose(first, second, rel_tol=0.01):
        raise Unsupported("poisson-mixture", "one Poisson law fits these lengths as well as two")
    return (w, first, second) if first < second else (1 - w, second, first)


def _gamma_mixture(histogram: Histogram) -> Values:
    # With the single law among the starts, the mixture can never fit worse than it.
    single = search.likeliest(
        "gamma", histogram, [_gamma_start(histogram.lengths, histogram.shares)], _gamma_slopes
    )
    starts = [*_splits(histogram, _gamma_start), (0.9, *single, 0.0, 1 - 0.5 / float(histogram.mean))]
    starts.append((0.5, *single, *single))
    slopes = _mixture_slopes(formulas.gamma, _gamma_slopes)
    w, *both = search.likeliest("gamma-mixture", histogram, starts, slopes)
    first, second = both[:2], both[2:]
    shorter_first = formulas.gamma_sums(*first)[2] <= formulas.gamma_sums(*second)[2]
    return (w, *first, *second) if shorter_first else (1 - w, *second, *first)


_FITTERS: Mapping[str, Callable[[Histogram], Values]] = {
    "negative-binomial": _negative_binomial,
    "lognormal": _lognormal,
    "gamma": _gamma,
    "poisson-mixture": _poisson_mixture,
    "gamma-mixture": _gamma_mixture,
}


def _moments(values: Floats, shares: Floats) -> tuple[float, float]:
    mean = float(np.average(values, weights=shares))
    return mean, float(np.average((values - mean) ** 2, weights=shares))


def _gamma_start(lengths: Floats, shares: Floats) -> Values:
    """The continuous gamma law with about this mean and variance."""
    mean, variance = _moments(lengths, shares)
    decay = min(mean / (variance + 0.2), POWER.high / 2 / mean)
    return mean * decay - 1, math.exp(-decay)


def _splits(histogram: Histogram, start: Callable[[Floats, Floats], Values]) -> Iterator[Values]:
    """Starts for a mixture: one law for the short words and one for the long, cut at several places."""
    lengths, shares = histogram.lengths, histogram.shares
    cuts = {int(np.searchsorted(lengths, histogram.quantile(share), "right")) for share in (0.25, 0.5, 0.8)}
    last = len(lengths) - 1
    for cut in sorted({min(cut, last) for cut in (1, *cuts, last)}):
        short, long = slice(cut), slice(cut, None)
        weight = float(shares[short].sum())
        yield weight, *start(lengths[short], shares[short]), *start(lengths[long], shares[long])


def _poisson_slopes(lengths: Floats, rate: float) -> Sequence[Floats]:
    return [(lengths - 1) / rate - 1]


def _gamma_slopes(lengths: Floats, b: float, c: float) -> Sequence[Floats]:
    _, mean_log, mean = formulas.gamma_sums(b, c)
    return [np.log(lengths) - mean_log, (lengths - mean) / c]


def _mixture_slopes(formula: formulas.Formula, slopes: search.Slopes) -> search.Slopes:
    """Each half's slopes, weighed by the part of each length that it accounts for."""

    def mixed(lengths: Floats, w: float, *values: float) -> Sequence[Floats]:
        first, second = formulas.components(formula, lengths, w, *values)
        part, half = np.exp(first - np.logaddexp(first, second)), len(values) // 2
        return [
            part / w - (1 - part) / (1 - w),
            *(part * slope for slope in slopes(lengths, *values[:half])),
            *((1 - part) * slope for slope in slopes(lengths, *values[half:])),
        ]

    return mixed
