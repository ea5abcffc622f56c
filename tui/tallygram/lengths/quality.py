"""How well a law fits, where it fails, and the seven in rank order."""

import math
from collections.abc import Mapping
from dataclasses import dataclass

import numpy as np

from tallygram.lengths.fitting import Unsupported, fit
from tallygram.lengths.histogram import Histogram
from tallygram.lengths.laws import Law
from tallygram.lengths.parameters import LAWS


@dataclass(frozen=True)
class Quality:
    """The log likelihood is in nats. `kl_bits` is what each word loses when coded by the law."""

    law: Law
    log_likelihood: float
    aic: float
    kl_bits: float
    total_variation: float


@dataclass(frozen=True)
class Ranking:
    """The laws by AIC, best first, and why each of the others was left out."""

    fitted: tuple[Quality, ...]
    left_out: Mapping[str, str]

    def law(self, name: str) -> Law:
        if name in self.left_out:
            raise Unsupported(name, self.left_out[name])
        return next(item.law for item in self.fitted if item.law.name == name)


@dataclass(frozen=True)
class Gap:
    length: int
    expected: float
    observed: float


def quality(law: Law, histogram: Histogram) -> Quality:
    logs, shares = law.logs(histogram.lengths), histogram.shares
    log_likelihood = min(histogram.total * float(shares @ logs), 0.0)
    return Quality(
        law,
        log_likelihood,
        aic=2 * len(law.values) - 2 * log_likelihood,
        kl_bits=max(0.0, float(shares @ (np.log(shares) - logs)) / math.log(2)),
        # Both sum to 1, so what the law lacks here equals its excess elsewhere, tail included.
        total_variation=float(np.maximum(shares - np.exp(logs), 0).sum()),
    )


def ranking(histogram: Histogram) -> Ranking:
    fitted, left_out = [], {}
    for name in LAWS:
        try:
            fitted.append(quality(fit(name, histogram), histogram))
        except Unsupported as refusal:
            left_out[name] = refusal.reason
    return Ranking(tuple(sorted(fitted, key=lambda item: item.aic)), left_out)


def gaps(law: Law, histogram: Histogram) -> tuple[Gap, Gap]:
    """Where the law most overshoots and most undershoots, the wider gap first."""
    lengths = np.union1d(np.arange(1.0, min(histogram.longest + 2, 2000)), histogram.lengths)
    observed = np.zeros(len(lengths))
    observed[np.searchsorted(lengths, histogram.lengths)] = histogram.shares
    expected = np.exp(law.logs(lengths))
    over, under = (
        Gap(int(lengths[place]), float(expected[place]), float(observed[place]))
        for place in (np.argmax(expected - observed), np.argmin(expected - observed))
    )
    return (
        (over, under) if over.expected - over.observed >= under.observed - under.expected else (under, over)
    )
