"""The natural logarithm of each law's probability, for lengths of 1 or more.

SciPy is imported where it is needed, so that the geometric law never loads it.
"""

import math
from collections.abc import Callable, Mapping
from functools import cache, lru_cache, partial

import numpy as np

from tallygram.model.worked import Floats

Formula = Callable[..., Floats]

_SUMMED_TERMS = 2048


def geometric(lengths: Floats, r: float) -> Floats:
    """(1 − r) r^(l−1)"""
    if r == 0:
        return np.where(lengths == 1, 0.0, -np.inf)
    return math.log1p(-r) + (lengths - 1) * math.log(r)


def poisson(lengths: Floats, rate: float) -> Floats:
    """e^−λ λ^(l−1)/(l − 1)!"""
    from scipy.special import gammaln, xlogy

    return np.asarray(xlogy(lengths - 1, rate) - rate - gammaln(lengths))


def negative_binomial(lengths: Floats, k: float, q: float) -> Floats:
    """C(l + k − 2, l − 1) (1 − q)^k q^(l−1)"""
    from scipy.special import betaln

    ways = -betaln(k, lengths) - np.log(lengths - 1 + k)
    return np.asarray(ways + k * math.log1p(-q) + (lengths - 1) * math.log(q))


def lognormal(lengths: Floats, mu: float, sigma: float) -> Floats:
    """(F(l + ½) − F(l − ½))/(1 − F(½))"""
    from scipy.special import log_ndtr

    low, high = ((np.log(lengths + half) - mu) / sigma for half in (-0.5, 0.5))
    # Above the median both values of F are nearly 1, so take the same area from the mirror image.
    less, more = log_ndtr(np.where(low > 0, -high, low)), log_ndtr(np.where(low > 0, -low, high))
    area = more + np.log(-np.expm1(less - more))
    return np.asarray(area - log_ndtr((mu - math.log(0.5)) / sigma))


def gamma(lengths: Floats, b: float, c: float) -> Floats:
    """l^b c^l/Z"""
    return b * np.log(lengths) + lengths * math.log(c) - gamma_sums(b, c)[0]


@lru_cache(maxsize=16)
def gamma_sums(b: float, c: float) -> tuple[float, float, float]:
    """ln Z, and the means of ln l and of l, over every length that carries any mass."""
    decay = -math.log(c)
    peak, spread = max(b / decay, 1), 10 * math.sqrt(max(b, 0) + 1) / decay
    first, last = max(math.floor(peak - spread), 1), math.ceil(peak + spread + 40 / decay)
    lengths = np.arange(first, min(last + 1, first + _SUMMED_TERMS), dtype=np.float64)
    widths = np.ones(len(lengths))
    if lengths[-1] < last:
        # From here on the terms change slowly, and their sum is an integral, taken over ln l.
        nodes, weights = _quadrature()
        start, span = lengths[-1] + 0.5, math.log((last + 0.5) / (lengths[-1] + 0.5))
        further = start * np.exp((nodes + 1) / 2 * span)
        lengths, widths = np.append(lengths, further), np.append(widths, weights * span / 2 * further)
    logs = np.log(lengths)
    terms = b * logs - decay * lengths
    largest = terms.max()
    masses = widths * np.exp(terms - largest)
    total = masses.sum()
    return float(largest + math.log(total)), float(masses @ logs / total), float(masses @ lengths / total)


@cache
def _quadrature() -> tuple[Floats, Floats]:
    return np.polynomial.legendre.leggauss(96)


def components(formula: Formula, lengths: Floats, w: float, *values: float) -> tuple[Floats, Floats]:
    """The two weighted halves of a mixture."""
    half = len(values) // 2
    return math.log(w) + formula(lengths, *values[:half]), math.log1p(-w) + formula(lengths, *values[half:])


def mixture(formula: Formula, lengths: Floats, w: float, *values: float) -> Floats:
    """w × one law + (1 − w) × another of the same kind"""
    return np.asarray(np.logaddexp(*components(formula, lengths, w, *values)))


FORMULAS: Mapping[str, Formula] = {
    "geometric": geometric,
    "poisson": poisson,
    "negative-binomial": negative_binomial,
    "lognormal": lognormal,
    "gamma": gamma,
    "poisson-mixture": partial(mixture, poisson),
    "gamma-mixture": partial(mixture, gamma),
}
