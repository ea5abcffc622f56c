"""The settings' estimator, put together from the formulas: which one runs, on what, and down to where."""

from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from typing import Any

import numpy as np

from tallygram.errors import InputError
from tallygram.model import smoothing
from tallygram.model.evidence import Evidence, Place
from tallygram.model.levels import ABSENT
from tallygram.model.tally import Tally
from tallygram.model.worked import Floats, N, Worked, choose, named
from tallygram.parallel import in_parallel
from tallygram.settings import Settings
from tallygram.settings.values import ORDER_NAMES

CONTINUATION = ("kneser-ney", "modified-kneser-ney")
UNNORMALISED = ("good-turing", "stupid-backoff")
# The others need every follower of a context, which a partial table does not give.
FOR_PARTIAL_TABLES = ("mle", "add-k", "interpolation")

_PENALTY = Worked(Fraction(2, 5), "α", "the price of backing off")


def conditional(words: tuple[str, ...]) -> str:
    """P(like | i)."""
    return f"P({' | '.join(filter(None, [*words[-1:], ' '.join(words[:-1])]))})"


@dataclass(frozen=True, eq=False)
class Estimator:
    settings: Settings
    vocabulary: Worked
    tallies: tuple[Tally, ...]

    def __post_init__(self) -> None:
        weights = self.settings.weights or ()
        if self.settings.smoothing == "interpolation" and any(weights[self.settings.n + 1 :]):
            raise InputError(
                f"--weights gives a share to an order above {self.settings.n}. "
                "Raise --order, or share the weight among the orders that the model has."
            )

    @np.errstate(divide="ignore", invalid="ignore")
    def probability(self, seen: Evidence[N]) -> N:
        """P(w | h). In an array, an undefined one is NaN."""
        return named(conditional(seen.words), self._estimate(seen))

    def prepare(self) -> None:
        """Work out what each order needs, side by side, before threads would each do it again."""

        def try_out(tally: Tally) -> None:
            nowhere = np.full(1, ABSENT)
            seen: Evidence[Floats] = Evidence(tally, Place(tally.order, nowhere, nowhere), False)
            if self.settings.smoothing in ("mle", "add-k", "interpolation", "good-turing"):
                self.probability(seen)
            else:
                self.backed_off(seen, seen.count)

        if len(self.tallies[-1].level) > 100_000:
            list(in_parallel(try_out, reversed(self.tallies)))

    @np.errstate(divide="ignore", invalid="ignore")
    def backed_off(self, seen: Evidence[N], lower: N) -> N:
        """One step of an estimator that rests on the lower order, given that order's answer."""
        method = self.settings.smoothing
        if seen.order == 1 and self.settings.base == "unigram":
            return smoothing.mle(seen)
        if method == "stupid-backoff":
            return smoothing.stupid_backoff(seen, lower, seen.constant(_PENALTY))
        if method == "witten-bell":
            own = smoothing.witten_bell(seen, lower)
        elif method == "modified-kneser-ney":
            found = smoothing.estimate_discounts(seen.tally.counts_of_counts, ORDER_NAMES[seen.order])
            discounts = [seen.constant(discount) for discount in found]
            own = smoothing.three_discounts(seen, lower, discounts)
        elif method == "discount-backoff":
            own = smoothing.discount_backoff(seen, lower, seen.constant(self._discount), self._room(seen))
        else:
            own = smoothing.absolute(seen, lower, seen.constant(self._discount))
        return choose(seen.total > 0, own, lower)

    def is_listed(self, seen: Evidence[N]) -> Any:
        """Whether a partial table gives all that the estimate needs."""
        if self.settings.smoothing != "interpolation":
            return seen.is_listed
        here = seen.is_listed if self.weights[seen.order] else True
        return here & (seen.lower is None or self.is_listed(seen.lower))

    @cached_property
    def weights(self) -> tuple[Fraction, ...]:
        """Interpolation's share for the uniform and for each order."""
        uniform = int(self.settings.base == "uniform")
        share = Fraction(1, self.settings.n + uniform)
        return self.settings.weights or (share * uniform, *[share] * self.settings.n)

    def _estimate(self, seen: Evidence[N]) -> N:
        vocabulary = seen.constant(self.vocabulary)
        match self.settings.smoothing:
            case "mle":
                return smoothing.mle(seen)
            case "add-k":
                k = Worked(self.settings.k, "k", "added to every count")
                return smoothing.add_k(seen, seen.constant(k), vocabulary)
            case "interpolation":
                orders = self._orders(seen)
                # A short context may leave no order that has any weight.
                return smoothing.interpolation(orders) if orders else 0 * vocabulary / 0
            case "good-turing":
                own = smoothing.good_turing(seen, vocabulary)
                return (
                    own if seen.lower is None else choose(seen.total > 0, own, self.probability(seen.lower))
                )
        lower = self._uniform(seen) if seen.lower is None else self.probability(seen.lower)
        return self.backed_off(seen, lower)

    def _uniform(self, seen: Evidence[N]) -> N:
        return named("P₀", 1 / seen.constant(self.vocabulary), "every word alike")

    def _orders(self, seen: Evidence[N]) -> list[tuple[N, N, object]]:
        """The terms of an interpolation that have any weight, from this order down."""
        estimate = named(conditional(seen.words).replace("P", "MLE", 1), smoothing.mle(seen))
        here = self._term(seen, seen.order, estimate, seen.total > 0)
        return here + (
            self._orders(seen.lower) if seen.lower else self._term(seen, 0, self._uniform(seen), True)
        )

    def _term(self, seen: Evidence[N], order: int, estimate: N, applies: object) -> list[tuple[N, N, object]]:
        weight = Worked(self.weights[order], "λ" + "₀₁₂₃₄₅"[order], f"the {ORDER_NAMES[order]} weight")
        return [(seen.constant(weight), estimate, applies)] if weight > 0 else []

    def _room(self, seen: Evidence[N]) -> N:
        below = seen.constant(Worked(0))
        if seen.lower is not None and (seen.lower.order > 1 or self.settings.base == "uniform"):
            below = choose(self._room(seen.lower) > 0, seen.constant(self._discount), 0)
        return smoothing.room_below(seen, below, seen.constant(self.vocabulary))

    @cached_property
    def _discount(self) -> Worked:
        return Worked(self.settings.discount, "d", "taken from every count")
