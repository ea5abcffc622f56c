"""Charts of points and lines on any scale, in the characters of a terminal."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import Any

import numpy as np
from numpy.typing import NDArray
from rich.text import Text

from tallygram.lengths.lines import zipf_line
from tallygram.render.canvas import Canvas
from tallygram.render.layout import Lines, wrap
from tallygram.render.numbers import signed, superscript

Point = tuple[float, float]

# The bit of each dot in a braille cell, by row from the bottom and by column.
_DOTS = ((0x40, 0x80), (0x04, 0x20), (0x02, 0x10), (0x01, 0x08))


@dataclass(frozen=True)
class _Axis:
    """From `low` to `high`, which are logarithms if `is_log`."""

    low: float
    high: float
    is_log: bool

    @classmethod
    def around(cls, values: Sequence[float], is_log: bool) -> "_Axis":
        low, high = (math.log10(end) if is_log else end for end in (min(values), max(values)))
        return cls(low, high if high > low + 1e-9 * abs(low) else low + max(1, abs(low) / 10), is_log)

    def place(self, value: float, cells: int) -> float:
        """In cells, where 0 is the middle of the first."""
        return (
            ((math.log10(value) if self.is_log else value) - self.low) / (self.high - self.low) * (cells - 1)
        )

    def ticks(self, most: int) -> list[float]:
        """Round values within the axis."""
        if self.is_log and self.high - self.low >= 1:
            step = math.ceil((self.high - self.low) / max(most, 1))
            powers = range(math.ceil(self.low - 1e-9), math.floor(self.high + 1e-9) + 1, step)
            return [10.0**power for power in powers]
        low, high = (10**end if self.is_log else end for end in (self.low, self.high))
        least = (high - low) / max(most, 2)
        unit = 10.0 ** math.floor(math.log10(least))
        gap = next(unit * times for times in (1, 2, 5, 10) if unit * times >= least)
        return [gap * times for times in range(math.ceil(low / gap), math.floor(high / gap) + 1)]


def plot(
    points: Sequence[Point],
    width: int,
    height: int,
    *,
    line: Sequence[Point] = (),
    marked: Point | None = None,
    log_x: bool = False,
    log_y: bool = False,
) -> Lines:
    """`points` as •, a dotted `line` joined up in order, and one `marked` point as ◆.

    The axes span the points. Any that an axis cannot show, such as an infinite one, is left out.
    """

    def shown(series: Sequence[Point]) -> list[Point]:
        return [
            (x, y)
            for x, y in series
            if math.isfinite(x) and math.isfinite(y) and (x > 0 or not log_x) and (y > 0 or not log_y)
        ]

    points, rows = shown(points), max(height - 2, 1)
    if not points:
        return wrap("There is nothing to plot.", width, "muted")
    across = _Axis.around([x for x, _ in points], log_x)
    up = _Axis.around([y for _, y in points], log_y)
    canvas = Canvas(width, rows, {round(up.place(y, rows)): _tick(y) for y in up.ticks(rows // 2)})
    columns = canvas.columns

    def placed(series: Sequence[Point]) -> list[Point]:
        return [(across.place(x, columns), up.place(y, rows)) for x, y in series]

    _dotted(canvas, placed(shown(line)))
    for x, y in placed(points):
        canvas.put(round(x), round(y), "•", "bar")
    for x, y in placed(shown([marked] if marked else [])):
        canvas.put(round(x), round(y), "◆", "answer")
    ticks = {round(across.place(x, columns)): _tick(x) for x in across.ticks(columns // 7)}
    return [*canvas.lines(), canvas.axis(dict.fromkeys(ticks, "┬")), canvas.labels(ticks)]


def rank_frequency(counts: NDArray[Any], width: int, height: int) -> Lines:
    """Count against rank on log axes, with the least-squares line. `counts` are in descending order."""
    counts = counts[: np.count_nonzero(counts)]
    if len(counts) < 2:
        return wrap("A rank-frequency plot needs two different words.", width, "muted")
    slope, intercept = zipf_line(counts)
    ranks = np.unique(np.geomspace(1, len(counts), 4 * max(width, 1)).round().astype(np.int64))
    points = list(zip(ranks.tolist(), counts[ranks - 1].tolist(), strict=True))
    line = [(rank, 10**intercept * rank**slope) for rank in (1, len(counts))]
    legend = Text.assemble(("• ", "bar"), "count by rank  ", ("⠒⠒ ", "law"), f"slope {signed(slope, 2)}")
    if legend.cell_len + len(aside := "  (Zipf's law: −1)") <= width:
        legend.append(aside, "muted")
    legend.truncate(width, overflow="ellipsis")
    return [*plot(points, width, height - 1, line=line, log_x=True, log_y=True), legend]


def _dotted(canvas: Canvas, line: Sequence[Point]) -> None:
    cells: dict[tuple[int, int], int] = {}
    for (x0, y0), (x1, y1) in pairwise(line):
        steps = min(math.ceil(max(abs(x1 - x0) * 2, abs(y1 - y0) * 4)), 2000) + 1
        for x, y in np.linspace((x0, y0), (x1, y1), steps).tolist():
            (column, right), (row, up) = divmod(math.floor(x * 2 + 1), 2), divmod(math.floor(y * 4 + 2), 4)
            cells[column, row] = cells.get((column, row), 0) | _DOTS[up][right]
    for (column, row), dots in cells.items():
        canvas.put(column, row, chr(0x2800 + dots), "law")


def _tick(value: float) -> str:
    if value > 0 and not 1e-3 <= value < 1e5 and (power := math.log10(value)).is_integer():
        return "10" + superscript(int(power))
    return f"{value:z,.10g}".replace("-", "−")
