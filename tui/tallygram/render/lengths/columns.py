"""Observed lengths as columns, with a law beside them as dots."""

import math
from collections.abc import Callable, Mapping

from rich.text import Text

from tallygram.lengths.bins import Bins, binned
from tallygram.lengths.histogram import Histogram
from tallygram.lengths.laws import Law
from tallygram.render.canvas import Canvas
from tallygram.render.layout import Lines
from tallygram.render.lengths.wording import percent
from tallygram.render.numbers import superscript

_RISING = " ▁▂▃▄▅▆▇█"
_MARGIN = 4


def chart(histogram: Histogram, law: Law, scale: str, width: int, height: int) -> Lines:
    """`height` lines, the axis included. A column of several lengths is labelled with the longest."""
    rows = max(height - 1, 2)
    margin = _MARGIN if width >= 60 or scale != "linear" else _MARGIN - 1
    # Thick columns if nearly every word is then in sight; otherwise the thinnest.
    room = width - margin - 3
    bins = binned(histogram, law, max(room // (4 if histogram.quantile(0.999) <= room // 4 else 2), 1))
    ticks, level = (_residual if scale == "residuals" else _log if scale == "log" else _linear)(bins, rows)
    canvas = Canvas(width, rows, ticks, margin)
    slot = min(max((canvas.columns - 1) // len(bins.ends), 2), 12)
    thickness = max(slot - 2 - (slot > 6), 1)
    lefts = range(slot - thickness, canvas.columns, slot)

    if scale == "residuals":
        zero = round(level(0))
        canvas.put(0, zero - 1, "▔" * canvas.columns, "muted")
        for left, residual in zip(lefts, bins.residuals.tolist(), strict=False):
            draw = _rise if residual > 0 else _hang
            draw(canvas, left, thickness, zero, abs(level(residual) - zero))
    else:
        for left, observed, expected in zip(
            lefts, bins.observed.tolist(), bins.expected.tolist(), strict=False
        ):
            if observed:
                _rise(canvas, left, thickness, 0, max(level(observed) - 1 / 2, 1 / 8))
            if expected and (up := level(expected)) > 1 / 16:
                dot = "." if up <= 1 / 2 else "●" if round(up) <= rows else "▲"
                canvas.put(left - 1, min(max(round(up), 1), rows) - 1, dot, "law")

    every = next(n for n in (1, 2, 5, 10) if n == 10 or n * slot > len(str(bins.ends[-1])))
    labelled = list(zip(lefts, bins.ends, strict=False))[every - 1 :: every]
    axis = canvas.axis(
        {left + thickness // 2: str(end) for left, end in labelled}, "▸" if bins.beyond else "─"
    )
    return _with_remark([*canvas.lines(), axis], bins, width)


def _rise(canvas: Canvas, left: int, thickness: int, base: int, cells: float) -> None:
    whole, part = divmod(round(cells * 8), 8)
    for row, glyph in enumerate("█" * whole + _RISING[part].strip(), base):
        canvas.put(left, row, glyph * thickness, "bar")


def _hang(canvas: Canvas, left: int, thickness: int, base: int, cells: float) -> None:
    whole, half = divmod(round(cells * 2), 2)
    for depth, glyph in enumerate("█" * whole + "▀" * half or "▔" * (cells > 1 / 16), 1):
        canvas.put(left, base - depth, glyph * thickness, "law")


# The labels of some rows, and a function from a share to its height in rows. Heights are measured from the
# axis, which runs through the middle of its line, so that a whole height is the middle of a row.
_Scale = tuple[Mapping[int, str], Callable[[float], float]]


def _linear(bins: Bins, rows: int) -> _Scale:
    # The law may flatten the columns only so far; past that its dot is pinned to the top.
    tallest = bins.observed.max()
    top = max(tallest, min(bins.expected.max(), 2 * tallest or 1))
    # Of several spacings for the labels, take the one whose round step wastes the least height.
    steps = {every: _rounded_up(top * every / rows) for every in ((3, 2) if rows < 12 else (4, 5, 3))}
    every, tick = min(steps.items(), key=lambda step: round(step[1] / step[0], 9))
    ticks = {row - 1: _label(tick * row / every) for row in range(every, rows + 1, every)}
    return {row: label for row, label in ticks.items() if label}, lambda share: share / tick * every


def _log(bins: Bins, rows: int) -> _Scale:
    seen = bins.observed[bins.observed > 0].tolist() or [1.0]
    high = math.ceil(math.log10(max(*seen, bins.expected.max())) - 1e-9)
    low = math.floor(math.log10(min(seen)) - 0.1)
    per_decade = rows / (high - low)
    if per_decade >= 1:
        per_decade = math.floor(per_decade)

    def level(share: float) -> float:
        return rows + (math.log10(share) - high) * per_decade

    powers = range(high, high - math.ceil(rows / per_decade), -math.ceil(1 / per_decade))
    labels = {power: _label(10.0**power) if power > -4 else "10" + superscript(power) for power in powers}
    return {round(level(10.0**power)) - 1: label for power, label in labels.items()}, level


def _residual(bins: Bins, rows: int) -> _Scale:
    half = rows // 2
    top = _rounded_up(abs(bins.residuals).max())
    ticks = {2 * half - 1: "+" + _label(top), 0: "−" + _label(top)}
    return ticks, lambda share: half + share / top * (half - 1 / 2)


def _rounded_up(share: float) -> float:
    """To a whole percentage, or below that to one figure."""
    share = max(share, 1e-4)
    unit = min(10.0 ** math.floor(math.log10(share)), 0.01)
    return math.ceil(share / unit - 1e-9) * unit


def _label(share: float) -> str:
    return f"{share * 100:.3g}%" if share < 1.001 else ""


def _with_remark(lines: Lines, bins: Bins, width: int) -> Lines:
    """Say what the columns hide, in the top right corner if it is free."""
    remarks = [f"columns of {bins.size:,}"] * (bins.size > 1) + [f"{percent(bins.beyond)} longer"] * bool(
        bins.beyond
    )
    for line in lines[:-1]:
        if remarks and len(line) + len(remarks[0]) < width:
            line.append(Text(remarks.pop(0).rjust(width - len(line)), "muted"))
    return lines
