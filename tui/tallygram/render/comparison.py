"""Estimators side by side, where each puts its mass, and a sweep of k or d."""

import math
from collections.abc import Mapping, Sequence

from rich.text import Text

from tallygram.model.comparison import Comparison, Sweep, Trial
from tallygram.model.distribution import Mass
from tallygram.model.estimator import UNNORMALISED
from tallygram.model.perplexity import Perplexity
from tallygram.render.chart import plot
from tallygram.render.convention import ESTIMATORS, convention_parts, estimator_name
from tallygram.render.layout import Cells, Lines, clipped, grid, wrap
from tallygram.render.numbers import figure, signed
from tallygram.settings.values import ORDER_NAMES
from tallygram.teach.wording import counted

_PARTS = (("█", "bar", "seen there"), ("▒", "law", "other known words"), ("░", "warning", "unknown"))


def perplexity_lines(result: Perplexity, width: int) -> Lines:
    share = result.unknown / (result.predicted or 1)
    logarithm = "undefined" if result.log10 is None else signed(result.log10)
    rows: list[Cells] = [
        ["perplexity", Text(figure(result.perplexity), "answer")],
        ["log₁₀ P", logarithm],
        ["predicted", f"{result.predicted:,}"],
        ["unknown", f"{result.unknown:,} ({share:.1%})"],
    ]
    lines = grid([], rows, "<<")
    if result.zeros or result.undefined:
        problem = (
            f"Factors that are 0: {result.zeros:,}. Undefined or missing: {result.undefined:,}. "
            "Evidence is lacking: smooth the model, as with --smoothing kneser-ney."
        )
        return lines + wrap(problem, width, "warning")
    if result.perplexity is not None and result.log10 is not None:
        working = f"10^({-result.log10:.3f}/{result.predicted}) ≈ {figure(result.perplexity)}"
        lines += wrap(working, width, "muted")
    return lines


def tested_line(trial: Trial) -> Text:
    """What all the trials share."""
    result, parts = trial.result, convention_parts(trial.model.settings)
    shared = parts[: parts.index(ORDER_NAMES[trial.model.settings.n])]
    return Text(
        " · ".join([*shared, f"{result.predicted:,} predicted", f"{result.unknown:,} unknown"]), "muted"
    )


def comparison_lines(comparison: Comparison, width: int, chosen: tuple[int, str] | None = None) -> Lines:
    """Perplexity under each estimator and order. The lowest has a star."""
    best, rows = comparison.best, []
    for name, title in ESTIMATORS.items():
        cells = [Text(title + "†" * (name in UNNORMALISED))]
        for order in comparison.orders:
            trial = comparison.trials.get((order, name))
            value = figure(trial.result.perplexity).replace("\xa0", "") if trial else "–"
            style = "answer" if trial and trial is best else "" if value[0].isdigit() else "muted"
            text = ("★ " if trial and trial is best else "") + value
            cells.append(Text(f"[{text}]", "chosen") if (order, name) == chosen else Text(f" {text} ", style))
        rows.append(cells)
    header = ["perplexity", *(f"{ORDER_NAMES[order]:>8} " for order in comparison.orders)]
    lines = grid(header, rows, "<" + ">" * len(comparison.orders), gap=1)
    return lines + wrap("★ lowest   † not normalised, so not a true perplexity", width, "muted")


def mass_lines(masses: Mapping[str, Mass], context: Sequence[str], width: int) -> Lines:
    """A bar for each estimator. A full one is 1."""
    title = (
        f"Where the mass goes after “{clipped(' '.join(context), 30)}”" if context else "Where the mass goes"
    )
    room = max(width - 44, 8)
    rows: list[Cells] = []
    for name, mass in masses.items():
        shares = (mass.seen, mass.unseen, mass.unknown)
        bars, drawn = Text(), 0.0
        for share, (mark, style, _) in zip(shares, _PARTS, strict=True):
            drawn += share / max(sum(shares), 1)
            bars.append(mark * (round(drawn * room) - len(bars)), style)
        rows.append([ESTIMATORS[name], bars, *(Text(f"{share:.1%}", "muted") for share in shares)])
    legend = Text("  ").join(Text.assemble((mark, style), f" {meaning}") for mark, style, meaning in _PARTS)
    return [*wrap(title, width, "heading"), *grid([], rows, "<<>>>", gap=1), legend]


def sweep_lines(sweep: Sweep, width: int, height: int) -> Lines:
    values = {value: trial.result.perplexity or math.inf for value, trial in sweep.trials.items()}
    if sweep.best is None:
        return wrap("No value gives a finite perplexity.", width, "warning")
    points = [(float(value), perplexity) for value, perplexity in values.items()]
    best = (float(sweep.best), values[sweep.best])
    chart = plot(points, width, height - 1, line=points, marked=best, log_x=sweep.switch == "k")
    name = estimator_name(sweep.trials[sweep.best].model.settings)
    verdict = f"Best of {counted(len(points), 'value')}: {name}, perplexity {figure(best[1])}"
    return chart + wrap(verdict, width, "answer")
