"""The model answer to: which r suits these lengths?"""

from fractions import Fraction

from tallygram.lengths.criteria import best_r, best_rs
from tallygram.lengths.histogram import Histogram
from tallygram.lengths.laws import geometric
from tallygram.model.worked import Worked
from tallygram.progress import Progress, unwatched
from tallygram.settings import Settings
from tallygram.teach.given import spelling
from tallygram.teach.page import (
    Block,
    Equals,
    Over,
    Solution,
    Table,
    Term,
    formula,
    joined,
    maths,
    say,
    section,
)
from tallygram.teach.wording import listed
from tallygram.text.reading import Reading

_MOST_ROWS, _MOST_ACROSS, _MOST_TERMS, _MOST_COMPARED = 24, 5, 8, 6
_CRITERIA = {
    "variation": "total variation",
    "squares": "least squares",
    "log-line": "a line through the log counts",
}


def fit_solution(
    reading: Reading,
    settings: Settings,
    of: str = "words",
    over: str = "tokens",
    progress: Progress = unwatched,
) -> Solution:
    """`of` is what was measured: words, in letters, or sentences, in words."""
    histogram = Histogram.of(reading.length_counts(settings, of, over, progress))
    counting = "Each counts as often as it occurs." if over == "tokens" else "Each different one counts once."
    convention = (
        []
        if reading.kind == "lengths"
        else [say(f"The {of} of {reading.name}. {counting} {spelling(settings)}")]
    )
    parts = "letters" if of == "words" else "words"
    total, symbols = histogram.total, int(histogram.mean * histogram.total)
    r = best_r(histogram, "likelihood")
    counts = _sum([str(count) for _, count in histogram.rows], total)
    weighted = _sum([f"{length} × {count}" for length, count in histogram.rows], symbols)
    mean = maths(
        "mean = ", Over("S", "W"), " = ", Over(str(symbols), str(total)), " ", Equals(histogram.mean)
    )
    unreduced = [Over(str(symbols - total), str(symbols))]
    reduced: list[Term] = [" = ", Worked(r)] if r and r.denominator != symbols else []
    final = maths("r = ", Worked(r), " ", Equals(r)) if r else maths("r = 0")
    return Solution(
        say(f"Fit the geometric law to the lengths of these {of} by maximum likelihood: find r."),
        (*convention, *_given(histogram, of, parts)),
        say("The r that makes these lengths likeliest."),
        (
            formula("dₗ = (1 − r) × r^{l − 1}"),
            formula("r = 1 − {1}/{mean}"),
            say(
                f"After each of the {parts} a coin is flipped: heads, with probability r, goes on, and tails "
                f"stops. W {of} of S {parts} in all are W tails in S flips, so the likeliest "
                "P(#) = 1 − r is W/S, which is 1/mean."
            ),
        ),
        (
            section(f"Count the {of}", maths("W = ", *counts)),
            section(f"Count their {parts}", maths("S = ", *weighted)),
            section("Find the mean length", mean),
            section(
                "Turn the mean into r",
                maths(
                    "r = 1 − ", Over(str(total), str(symbols)), " = ", *unreduced, *reduced, " ", Equals(r)
                ),
            ),
            section("Compare the law with the data", *_compared(histogram, r)),
        ),
        (say(final, ", so ", maths("P(#) ", Equals(1 - r)), role="answer"),),
    )


def _given(histogram: Histogram, of: str, parts: str) -> list[Block]:
    rows = tuple((f"{length:,}", f"{count:,}") for length, count in histogram.rows[:_MOST_ROWS])
    if len(rows) <= _MOST_ACROSS:
        lengths, counts = zip(*rows, strict=True)
        return [Table((f"length in {parts}", *lengths), ((of, *counts),), "<" + ">" * len(rows))]
    table = Table((f"length in {parts}", of), rows, ">>")
    if len(rows) == len(histogram.rows):
        return [table]
    rest = sum(count for _, count in histogram.rows[_MOST_ROWS:])
    return [table, say(f"Longer ones, up to {histogram.longest:,} {parts}: {rest:,}.")]


def _sum(addends: list[str], total: int) -> list[Term]:
    shown = addends if len(addends) <= _MOST_TERMS else [*addends[:3], "…", addends[-1]]
    return [str(total)] if shown == [str(total)] else [*joined(" + ", shown), f" = {total}"]


def _compared(histogram: Histogram, r: Fraction) -> list[Block]:
    longest = min(histogram.longest, _MOST_COMPARED)
    shares = zip(histogram.shares_up_to(longest), geometric(r).shares_up_to(longest), strict=True)
    rows = tuple((str(n), f"{seen:.3f}", f"{law:.3f}") for n, (seen, law) in enumerate(shares, 1))
    others = [
        f"{float(best):.3f} by {_CRITERIA[name]}"
        for name, best in best_rs(histogram).items()
        if name in _CRITERIA and best is not None
    ]
    return [
        Table(("length", "observed", "law"), rows, ">>>"),
        say(f"Other criteria choose other values: {listed(others)}.", role="muted"),
    ]
