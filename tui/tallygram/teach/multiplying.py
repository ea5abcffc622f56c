"""The steps from the factors to their product, and on to a perplexity."""

import math
from collections import Counter
from collections.abc import Sequence
from fractions import Fraction

from tallygram.lengths.laws import Law, heads
from tallygram.model.score import Factor, Score
from tallygram.model.worked import Worked
from tallygram.settings import END
from tallygram.teach.page import (
    Antilog,
    Block,
    Equals,
    Name,
    Over,
    Raised,
    Section,
    Table,
    Term,
    Working,
    joined,
    maths,
    say,
    section,
)
from tallygram.teach.wording import counted, listed, shortened

_MOST_TERMS = 30
_MOST_FLIPS = 12
# Past this, nobody multiplies out by hand.
_LONGEST = 10**24


def alone(factor: Factor) -> Score:
    return Score(factor.word, (factor.word,), (factor,))


def result(score: Score) -> list[Term]:
    """What follows P: = 1/54 ≈ 0.018519."""
    assert score.log10 is not None
    exact = score.exact
    if exact is None or max(exact.as_integer_ratio()) > _LONGEST:
        return [" ≈ ", Antilog(score.log10)]
    return [" = ", Worked(exact), " ", Equals(exact)] if exact.denominator > 1 else [" = ", Worked(exact)]


def factor_row(score: Score, most: int = _MOST_TERMS) -> list[Term]:
    return _row(" × ", [factor.value for factor in score.factors], most)


def length_steps(score: Score) -> list[Section]:
    lengths = {factor.length: factor for factor in score.factors if factor.length is not None}
    if not isinstance(score.law, Law) or not lengths:
        return []
    lines = [say(maths(Working(factor.value))) for factor in list(lengths.values())[:_MOST_FLIPS]]
    steps = [section("Find the probability of the length", *lines)]
    *symbols, last = score.factors
    if score.law.r is not None and last.length == len(symbols) <= _MOST_FLIPS:
        steps.append(section("Or read it as a coin", *_flips(symbols, score.law.r)))
    return steps


def product_steps(score: Score, unit: str) -> list[Section]:
    factors = score.factors
    if not factors:
        return [section("Multiply", say(f"No {unit} is predicted, and a product of no factors is 1."))]
    names = maths("P = ", *_row(" × ", [Name(factor.value.symbol) for factor in factors]))
    blocks: list[Block] = [say(names)]
    if all(factor.value.value is not None for factor in factors):
        blocks.append(maths("P = ", *factor_row(score)))
    grams = Counter(factor.gram for factor in factors if factor.length is None)
    if repeated := [f"“{shortened(gram)}”" for gram, times in grams.most_common(3) if times > 1]:
        blocks.append(say(f"A repeat is a factor every time: see {listed(repeated)}.", role="muted"))
    return [section(f"Write one factor for each {unit} predicted", *blocks), _multiplied(score)]


def perplexity_steps(score: Score, unit: str) -> list[Section]:
    size, logarithm = len(score.factors), score.log10
    ends = sum(factor.word == END for factor in score.factors)
    lengths = sum(factor.length is not None for factor in score.factors)
    kinds = [counted(size - ends - lengths, unit)]
    kinds += [f"{ends} {END}"] * bool(ends) + [counted(lengths, "length")] * bool(lengths)
    steps = [section("Count the factors", say(maths(f"M = {size}"), f": {listed(kinds)}."))]
    if logarithm is None or math.isinf(logarithm) or not size:
        return steps
    exact = score.exact
    if exact and exact.denominator <= _LONGEST:
        inverse = 1 / exact
        base = str(inverse) if inverse.denominator == 1 else f"({inverse})"
        working: list[Term] = [base, Raised(f"1/{size}")]
    else:
        working = ["10", Raised(f"{-logarithm:.3f}/{size}")]
    root = maths("PP = (1/P)", Raised("1/M"), " = ", *working, " ≈ ", Antilog(-logarithm / size))
    return [*steps, section("Invert, and take the root", root)]


def _row(separator: str, terms: Sequence[Term], most: int = _MOST_TERMS) -> list[Term]:
    return joined(separator, terms if len(terms) <= most else [*terms[: most // 3], "…", *terms[-2:]])


def _multiplied(score: Score) -> Section:
    if score.log10 is None:
        return section("Multiply", say("One factor has no value, so the product has none."))
    if score.culprit is not None:
        return section("Multiply", say("One factor is 0, so the product is 0 whatever the others are."))
    if score.unreduced and max(score.unreduced) <= _LONGEST:
        above, below = score.unreduced
        reduces = score.exact is not None and score.exact.denominator != below
        unreduced: list[Term] = [" = ", Over(str(above), str(below))] if reduces else []
        return section("Multiply, and only then reduce", maths("P", *unreduced, *result(score)))
    sizes: list[Term] = [-(factor.log10 or 0.0) for factor in score.factors]
    return section(
        "Add the logarithms, as the fractions are too long to multiply",
        maths("log₁₀ P = −(", *_row(" + ", sizes), ") = ", score.log10),
        maths("P ≈ ", Antilog(score.log10)),
    )


def _flips(symbols: list[Factor], r: Fraction) -> list[Block]:
    rows = []
    for place, factor in enumerate(symbols, 1):
        flip, side = (heads(r), "heads: go on") if place < len(symbols) else (1 - heads(r), "tails: stop")
        rows += [(maths(factor.value), f"pick {shortened([factor.word])}"), (maths(flip), side)]
    return [
        say("Pick a symbol, then flip a coin that falls heads with probability r. Go on until tails."),
        Table(("probability", "event"), tuple(rows), "><"),
        say("The flips together are the length's factor, so both readings give one product.", role="muted"),
    ]
