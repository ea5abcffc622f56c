"""A grid of cells inside a chart's axes."""

from collections.abc import Mapping
from itertools import groupby

from rich.text import Span, Text


class Canvas:
    """Row 0 is at the bottom. `ticks` label some of the rows, and what is left of `width` is for drawing."""

    def __init__(self, width: int, rows: int, ticks: Mapping[int, str], least_margin: int = 0) -> None:
        self._ticks = ticks
        self._margin = max([least_margin, *map(len, ticks.values())]) + 1
        self.columns = max(width - self._margin - 1, 1)
        self._cells = [[(" ", "")] * self.columns for _ in range(rows)]

    def put(self, column: int, row: int, glyphs: str, style: str) -> None:
        """Draw characters of one cell each. What falls outside is dropped."""
        if 0 <= row < len(self._cells):
            for place, glyph in enumerate(glyphs, column):
                if 0 <= place < self.columns:
                    self._cells[row][place] = (glyph, style)

    def lines(self) -> list[Text]:
        return [self._line(row) for row in reversed(range(len(self._cells)))]

    def axis(self, labels: Mapping[int, str], end: str = "─") -> Text:
        """The bottom edge, with labels set into it."""
        edge = self._labelled(labels, "─")
        return Text(" " * self._margin + "└" + (edge[:-1] + end if edge.endswith("─") else edge), "muted")

    def labels(self, labels: Mapping[int, str]) -> Text:
        return Text(" " * (self._margin + 1) + self._labelled(labels, " ").rstrip(), "muted")

    def _labelled(self, labels: Mapping[int, str], fill: str) -> str:
        """Centre each label on its column, leaving out any that would touch the one before."""
        line = ""
        for column, label in sorted(labels.items()):
            start = min(max(column - len(label) // 2, 0), self.columns - len(label))
            if start >= len(line) + bool(line):
                line = line.ljust(start, fill) + label
        return line.ljust(self.columns, fill)

    def _line(self, row: int) -> Text:
        tick = self._ticks.get(row)
        text = f"{tick} ┤".rjust(self._margin + 1) if tick else "│".rjust(self._margin + 1)
        spans = [Span(0, len(text), "muted")]
        for style, cells in groupby(self._cells[row], key=lambda cell: cell[1]):
            start = len(text)
            text += "".join(glyph for glyph, _ in cells)
            if style:
                spans.append(Span(start, len(text), style))
        return Text(text[: spans[-1].end], spans=spans)
