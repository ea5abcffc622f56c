"""The usual slips, each with the score that it leads to."""

import math
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from decimal import ROUND_HALF_UP, Decimal
from fractions import Fraction

from tallygram.lengths.laws import Law
from tallygram.model.model import Model
from tallygram.model.score import Factor, Score
from tallygram.model.worked import Worked
from tallygram.teach.answers import LOGARITHMS, PERPLEXITY, PROBABILITY, Claim
from tallygram.teach.arithmetic import PRECISE
from tallygram.teach.wording import shortened

# Nobody works a longer product by hand.
_MOST_FACTORS = 200


@dataclass(frozen=True)
class Slip:
    name: str
    explanation: str


def slips(model: Model, score: Score, claims: Sequence[Claim]) -> list[Slip]:
    """Each kind of slip that gives the answer. Slips of the pen are tried only if none of method does."""
    found: dict[str, Slip] = {}
    if len(score.factors) <= _MOST_FACTORS:
        for name, explanation, values in (*_in_the_product(score), *_in_the_factors(model, score)):
            factors = tuple(Factor("", (), Worked(value)) for value in values)
            if any(claim.fits(replace(score, factors=factors)) for claim in claims):
                found.setdefault(name, Slip(name, explanation))
    if "repeat-once" in found:
        found.pop("dropped-factor", None)
    for name, explanation in _in_the_root(model, score, claims):
        found.setdefault(name, Slip(name, explanation))
    return list(found.values()) or [Slip(*slip) for slip in _of_the_pen(score, claims)][:1]


_Candidate = tuple[str, str, Sequence[Fraction | None]]


def _in_the_product(score: Score) -> Iterator[_Candidate]:
    values = [factor.value.value for factor in score.factors]
    if len(values) < 2:
        return
    distinct = {(factor.gram, factor.length): factor for factor in score.factors}
    if len(distinct) < len(values):
        once = [factor.value.value for factor in distinct.values()]
        yield "repeat-once", "A repeat was counted once. It is a factor every time that it occurs.", once
    if sum(not value for value in values) > 1:
        yield "dropped-factor", "The factors of 0 were left out.", [value for value in values if value]
    for place, factor in enumerate(score.factors):
        explanation = f"The factor {shortened(factor.value.symbol.split(' '))} was left out."
        yield "dropped-factor", explanation, values[:place] + values[place + 1 :]
    if None not in values:
        total = sum(filter(None, values), Fraction())
        yield "added", "The factors were added. They multiply; only their logarithms add.", [total]


def _in_the_factors(model: Model, score: Score) -> Iterator[_Candidate]:
    settings, n, types = model.settings, model.total, model.vocabulary.word_count
    k, v = settings.k, model.vocabulary.size.value or Fraction()

    def by_counts(formula: Callable[[Fraction, Fraction, Factor], Fraction]) -> list[Fraction | None]:
        """The factors, had each been made so from its count and its total."""
        return [_remade(factor, formula) for factor in score.factors]

    if settings.smoothing == "mle" and model.corpus.kind != "probabilities":
        said = f"Each count was divided by V = {{}}, the different {settings.unit}s, and not by its total."
        yield "divided-by-v", said.format(v), by_counts(lambda c, t, _: c / v)
        yield "divided-by-v", said.format(types), by_counts(lambda c, t, _: c / types)
        if settings.n > 1:
            said = f"Each count was divided by N = {n}. It is divided by the count of its context."
            yield "divided-by-n", said, by_counts(lambda c, t, _: c / n)
            said = f"Each count was divided by that of the {settings.unit} itself, and not of its context."
            yield "wrong-way", said, by_counts(lambda c, t, factor: c / _count_of(model, factor.word))
    if settings.smoothing == "add-k":
        needed = f"It should grow by k × V = {k * v}."
        said = f"The counts grew by k, but the total stayed as it was. {needed}"
        yield "total-not-smoothed", said, by_counts(lambda c, t, _: (c + k) / t)
        yield (
            "total-plus-k",
            f"The total grew by k alone. {needed}",
            by_counts(lambda c, t, _: (c + k) / (t + k)),
        )
        yield (
            "total-plus-n",
            f"The total grew by k × N. {needed}",
            by_counts(lambda c, t, _: (c + k) / (t + k * n)),
        )
        yield "total-plus-v", f"The total grew by V. {needed}", by_counts(lambda c, t, _: (c + k) / (t + v))
        if 0 in by_counts(lambda c, t, _: c):
            said = "Only the counts of 0 were smoothed. Every count grows by k."
            yield "only-zeros-smoothed", said, by_counts(lambda c, t, _: c / t if c else k / (t + k * v))
    if isinstance(score.law, Law) and (r := score.law.r) is not None:
        said = "Heads and tails were swapped: r goes on, and 1 − r stops."
        yield "swapped-coin", said, _by_length(score, lambda length: r * (1 - r) ** (length - 1))
        said = "There is one head too many: the last flip is tails, so r has the power l − 1."
        yield "extra-head", said, _by_length(score, lambda length: (1 - r) * r**length)
        said = "The tails that ends the string, 1 − r, was left out."
        yield "no-tails", said, _by_length(score, lambda length: r ** (length - 1))


def _remade(factor: Factor, formula: Callable[[Fraction, Fraction, Factor], Fraction]) -> Fraction | None:
    if factor.length is not None:
        return factor.value.value
    counts = [part.value for part in factor.value.parts() if part.symbol.startswith(("C(", "N"))]
    if len(counts) != 2 or counts[0] is None or counts[1] is None:
        return None
    try:
        return formula(counts[0], counts[1], factor)
    except ZeroDivisionError:
        return None


def _count_of(model: Model, word: str) -> int:
    return int(model.levels[0].counts[model.vocabulary.symbols([word])[0]])


def _by_length(score: Score, law: Callable[[int], Fraction]) -> list[Fraction | None]:
    return [factor.value.value if factor.length is None else law(factor.length) for factor in score.factors]


def _in_the_root(model: Model, score: Score, claims: Sequence[Claim]) -> Iterator[tuple[str, str]]:
    size, logarithm = len(score.factors), score.log10
    if logarithm is None or math.isinf(logarithm) or not size:
        return
    needed = f"Perplexity takes root {size}, one for each factor."
    roots = dict.fromkeys((size - 1, size + 1, len(score.tokens), len(score.tokens) + 2, 1, 2, model.total))
    for claim in (claim for claim in claims if claim.quantity == PERPLEXITY):
        for root in roots:
            if root > 0 and claim.holds_antilog(-logarithm / root):
                yield (
                    "wrong-root",
                    f"Root {root} was taken. {needed}" if root > 1 else f"That is 1/P. {needed}",
                )
        if claim.holds_antilog(logarithm):
            yield "not-perplexity", "That is the probability. Perplexity is a root of 1/P."
    if size > 1 and any(c.quantity not in LOGARITHMS and c.holds_antilog(logarithm / size) for c in claims):
        yield "not-inverted", f"That is root {size} of P. Perplexity is the root of 1/P."


def _of_the_pen(score: Score, claims: Sequence[Claim]) -> Iterator[tuple[str, str]]:
    def fit(others: Iterable[Claim], scored: Score = score) -> bool:
        return any(other.fits(scored) for other in others)

    if score.log10 is None or math.isinf(score.log10):
        return
    for base in LOGARITHMS:
        if fit(replace(claim, quantity=base) for claim in claims if claim.quantity in LOGARITHMS):
            yield "wrong-base", f"That is the logarithm in another base: it is {base} P."
        if fit(Claim(base, c.high.copy_negate(), c.low.copy_negate()) for c in claims if not c.is_rough):
            yield "lost-sign", f"That is −{base} P. The logarithm of a probability is below 0."
    if fit(_next_away_from_zero(claim) for claim in claims):
        yield "cut-off", "The last figure was cut off, where it should be rounded up."
    for places in (4, 3, 2) if 1 < len(score.factors) <= _MOST_FACTORS else ():
        rounded = tuple(replace(factor, value=_rounded(factor.value, places)) for factor in score.factors)
        if all(factor.value.value for factor in rounded) and fit(claims, replace(score, factors=rounded)):
            yield "rounded-early", f"Each factor was rounded to {places} places first. Round only at the end."
    for shift in (1, -1, 2, -2, 3, -3):
        precise = (claim for claim in claims if claim.quantity == PROBABILITY and not claim.is_rough)
        if fit(
            Claim(c.quantity, c.low.scaleb(shift, PRECISE), c.high.scaleb(shift, PRECISE)) for c in precise
        ):
            size = f"{10 ** abs(shift):,} times too {'small' if shift > 0 else 'large'}"
            yield "wrong-power", f"The figures are right, but the answer is {size}."


def _next_away_from_zero(claim: Claim) -> Claim:
    """What a decimal stands for if it was cut short: up to half a unit more than if it was rounded."""
    if not claim.high.is_finite():
        return claim
    half = PRECISE.divide(PRECISE.subtract(claim.high, claim.low), 2 if claim.high > 0 else -2)
    return Claim(claim.quantity, PRECISE.add(claim.low, half), PRECISE.add(claim.high, half))


def _rounded(number: Worked, places: int) -> Worked:
    exact = PRECISE.divide(*(number.value or 0).as_integer_ratio())
    return Worked(Fraction(exact.quantize(Decimal(1).scaleb(-places), ROUND_HALF_UP, PRECISE)))
