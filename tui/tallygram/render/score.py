"""A score: its factors as stacked fractions, their product, and what went wrong if it is 0."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import accumulate

from rich.cells import cell_len
from rich.text import Text

from tallygram.model.estimator import conditional
from tallygram.model.score import MISSING_ENTRY, UNKNOWN_WORD, UNSEEN_CONTEXT, Factor, Score, ranks
from tallygram.render.layout import Cells, Lines, bar, clipped, grid, pad, wrap
from tallygram.render.numbers import decimal, equals_decimal, figure, from_log10, ratio, signed, value_of
from tallygram.render.safe import safe

# A row of factors is its labels, numerators, bars and denominators.
ROW_HEIGHT = 4
_TIMES = " × "


@dataclass(frozen=True)
class Stack:
    """A factor as it is drawn. With no `below`, `above` stands alone in the middle."""

    label: str
    above: str
    below: str
    style: str

    @classmethod
    def of(cls, factor: Factor, room: int, given: str) -> "Stack":
        above, below = factor.value.unreduced
        label = given.join(filter(None, [factor.word, " ".join(factor.context)]))
        label = clipped(label if factor.length is None else f"length {factor.length}", room)
        style = "bad" if factor.problem else "law" if factor.length else "word"
        if factor.problem == MISSING_ENTRY:
            return cls(label, "missing", "", style)
        if factor.value.value is not None and (
            factor.exact is None or max(above, below) >= 10 ** min(room // 4, 14)
        ):
            return cls(label, decimal(factor.value.value, 4).replace("\xa0", ""), "", style)
        return cls(label, str(above), "" if below == 1 and not factor.value.operation else str(below), style)

    @property
    def rule(self) -> int:
        return max(len(self.above), len(self.below)) + 2 * bool(self.below)

    @property
    def width(self) -> int:
        return max(cell_len(self.label), self.rule)


def factor_rows(score: Score, width: int, *, from_end: bool = False, given: str = " | ") -> list[list[Stack]]:
    """The factors, wrapped to the width. `from_end` leaves the first row short, and not the last."""
    stacks = {
        factor: Stack.of(factor, max(width - 2 - len(_TIMES), 6), given) for factor in set(score.factors)
    }
    widths = {factor: stack.width + len(_TIMES) for factor, stack in stacks.items()}
    rows: list[list[Stack]] = [[]]
    used = 2 - len(_TIMES)
    for factor in reversed(score.factors) if from_end else score.factors:
        if rows[-1] and used + widths[factor] > width:
            rows.append([])
            used = -1
        rows[-1].append(stacks[factor])
        used += widths[factor]
    return [row[::-1] for row in reversed(rows)] if from_end else rows


def row_lines(row: Sequence[Stack], is_first: bool, chosen: int | None = None) -> Lines:
    lines = [Text("  "), Text("  "), Text.assemble(("  " if is_first else "× ", "muted")), Text("  ")]
    for place, stack in enumerate(row):
        label = safe(stack.label, "chosen" if place == chosen else stack.style)
        number = "bad" if stack.style == "bad" else "key" if place == chosen else ""
        rule = ("═" if place == chosen else "─") * stack.rule
        cells = (stack.above, rule, stack.below) if stack.below else ("", stack.above, "")
        for level, (line, cell) in enumerate(
            zip(lines, [label, *(Text(c, number) for c in cells)], strict=True)
        ):
            if place:
                line.append(_TIMES if level == 2 else " " * len(_TIMES), "muted")
            line.append_text(pad(cell, stack.width, "^"))
    return lines


def answer_text(score: Score, room: int = 30) -> str:
    """= 1/54 ≈ 0.018519, less the fraction if that is longer than the room."""
    if score.log10 is None:
        return "is undefined"
    if score.exact is None:
        return f"≈\xa0{from_log10(score.log10)}"
    fraction = str(score.exact)
    if score.exact.denominator == 1:
        return f"=\xa0{fraction}"
    return f"=\xa0{fraction} " * (len(fraction) <= room) + equals_decimal(score.exact)


def answer_line(score: Score) -> Text:
    return Text("P " + answer_text(score, 15).replace("\xa0", " "), "bad" if score.culprit else "answer")


def product_lines(score: Score, width: int, room: int) -> Lines:
    """The unreduced product, the reduced one and the decimal. A fraction longer than `room` is left out."""
    unreduced = ratio(*score.unreduced) if score.unreduced else ""
    shown = f"=\xa0{unreduced} " if 0 < len(unreduced) <= room and unreduced != str(score.exact) else ""
    answer = answer_text(score, room) if score.log10 is not None else "The product is undefined."
    style = "bad" if score.culprit else "answer"
    if len(shown + answer) <= width:
        return [Text.assemble(shown.replace("\xa0", " "), (answer.replace("\xa0", " "), style))]
    return (wrap(shown.strip(), width, "", "  ") if shown else []) + wrap(answer, width, style, "  ")


def logarithm_line(score: Score) -> Text:
    logarithm = "undefined" if score.log10 is None else signed(score.log10)
    return Text.assemble(
        ("log₁₀ ", "muted"), logarithm, (" · perplexity ", "muted"), figure(score.perplexity)
    )


def problem_sentence(factor: Factor) -> str:
    name, context = conditional(tuple(clipped(word, 30) for word in factor.gram)), " ".join(factor.context)
    if factor.problem == MISSING_ENTRY:
        return f"{name} is missing from the table, which is not the same as 0."
    if factor.problem == UNSEEN_CONTEXT:
        return f"{name} is undefined: an unseen context. Nothing ever follows “{clipped(context, 60)}”."
    if factor.length is not None:
        return f"The length law gives length {factor.length} no probability."
    cause = (
        "an unknown word"
        if factor.problem == UNKNOWN_WORD
        else "an unseen n-gram"
        if context
        else "never seen"
    )
    return f"{name} = 0: {cause}. Evidence is missing; that does not make it impossible."


def coin_lines(score: Score, width: int) -> Lines:
    """Under a geometric law, the same product as the coin makes it."""
    r = getattr(score.law, "r", None)
    if r is None or sum(factor.length is not None for factor in score.factors) != 1:
        return []
    symbols = score.factors[:-1]
    flips = [f"heads\xa0{r}"] * (len(symbols) - 1) + [f"tails\xa0{1 - r}"]
    steps = [f"{f.word}\xa0{value_of(f.value)} × {flip}" for f, flip in zip(symbols, flips, strict=False)]
    return wrap("By the coin: " + " × ".join(steps), width, "muted", "  ")


def surprise_lines(score: Score, width: int) -> Lines:
    """What each factor costs, in bits, and the product so far."""
    costs = [-(factor.log10 or 0) / math.log10(2) for factor in score.factors]
    products = accumulate(factor.log10 or 0 for factor in score.factors)
    rows: list[Cells] = [
        [
            Text(from_log10(product, 3).replace("\xa0", " "), "muted"),
            f"{cost:z.2f}",
            Text(bar(cost / (max(costs) or 1), width // 3), "bar"),
            safe(Stack.of(factor, width // 3, " | ").label, "word"),
        ]
        for factor, cost, product in zip(score.factors, costs, products, strict=True)
    ]
    return grid(["so far", "bits", "surprise, −log₂ P", "factor"], rows, "<><<")


def score_lines(score: Score, width: int) -> Lines:
    """The whole of one score, as the command prints it."""
    lines = wrap(f"P({clipped(' '.join(score.text.split()), 200)})", width, "heading")
    for place, row in enumerate(factor_rows(score, width)):
        lines += [Text(), *row_lines(row, not place)]
    lines += [
        Text(),
        *product_lines(score, width, 4 * width),
        logarithm_line(score),
        *coin_lines(score, width),
    ]
    return lines + (wrap(problem_sentence(score.culprit), width, "warning") if score.culprit else [])


def ranking_lines(scores: Sequence[Score], width: int, current: Score | None = None) -> Lines:
    """Sentences side by side, likeliest first."""
    is_wide = width >= 60
    rows: list[Cells] = []
    for place, score in sorted(zip(ranks(list(scores)), scores, strict=True), key=lambda pair: pair[0]):
        exact = str(score.exact) if score.exact is not None and score.exact.denominator < 10**7 else ""
        value = "undefined" if score.log10 is None else from_log10(score.log10, 5 if is_wide else 3)
        value = value.replace("\xa0", " " if is_wide else "")
        middle = [exact, value, figure(score.perplexity)] if is_wide else [exact or value]
        text = safe(clipped(score.text, width), "key" if score is current else "word")
        rows.append([Text("▸" * (score is current) + str(place), "muted"), *middle, text])
    if is_wide:
        return grid(["rank", "P", "", "perplexity", "text"], rows, ">><><")
    return grid([], rows, ">><", gap=1)
