"""The corpus itself: how it was read, its text with a word marked, and the lines where a word occurs."""

from __future__ import annotations

from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import TYPE_CHECKING

from rich._wrap import divide_line
from rich.cells import cell_len, split_text
from rich.text import Text

from tallygram.render.layout import Lines, clipped, pad, wrap
from tallygram.render.remedies import without_flags
from tallygram.render.safe import safe

if TYPE_CHECKING:
    from tallygram.text.concordance import Occurrence
    from tallygram.text.corpus import Corpus

Span = tuple[int, int]

_MARK = "mark"
_WIDE = 60


def how_read(corpus: Corpus, room: int) -> str:
    if corpus.kind != "text" or corpus.sequence_count is None:
        return f"table of {corpus.kind}"
    noun = "word" if corpus.settings.unit == "letter" else "sentence"
    size = f"{corpus.sequence_count:,} {noun}{'s' * (corpus.sequence_count != 1)}"
    return f"text · {size}" if len(size) + 7 <= room else size


def note_lines(notes: Sequence[str], width: int, height: int, *, in_full: bool) -> Lines:
    """How the files were read. In brief, a note is its fact without the remedy, on one line."""
    if in_full:
        return [line for note in notes for line in wrap(without_flags(note), width, "warning")]
    return [
        Text(clipped(note.partition("; --")[0], width), "warning") for note in notes[: max(height // 7, 1)]
    ]


@dataclass(frozen=True, eq=False)
class Page:
    """A text wrapped into `rows` of its offsets. A run of blank lines takes one row."""

    text: str
    rows: Sequence[Span]

    def row_at(self, offset: int) -> int:
        return max(bisect_right(self.rows, offset, key=lambda row: row[0]) - 1, 0)

    def lines(self, start: int, stop: int, marks: Sequence[Span]) -> Lines:
        lines = []
        for first, last in self.rows[start:stop]:
            line = safe(self.text[first:last])
            for mark in range(
                bisect_right(marks, first, key=lambda span: span[1]), bisect_left(marks, (last, 0))
            ):
                line.stylize(_MARK, max(marks[mark][0] - first, 0), marks[mark][1] - first)
            lines.append(line)
        return lines


def paged(text: str, width: int) -> Page:
    rows: list[Span] = []
    start = 0
    for line in text.split("\n"):
        if line.strip():
            cuts = [0, *_breaks(line, width), len(line)]
            rows += [(start + first, start + last) for first, last in pairwise(cuts)]
        elif rows and rows[-1][0] < rows[-1][1]:
            rows.append((start, start))
        start += len(line) + 1
    return Page(text, rows)


def _breaks(line: str, width: int) -> list[int]:
    return [] if len(line) * 2 <= width else divide_line(safe(line).plain, max(width, 2))


def concordance(found: Sequence[Occurrence], start: int, stop: int, width: int) -> Lines:
    """The matches under one another, with the text on either side and, given room, where they stand."""
    is_mixed = len({item.document for item in found}) > 1
    places = [f"{item.document[-20:]}:{item.line}" if is_mixed else str(item.line) for item in found]
    margin = max(map(cell_len, places), default=0) + 2 if width >= _WIDE else 0
    lines = []
    for place, item in zip(places[start:stop], found[start:stop], strict=True):
        match = safe(item.match, _MARK)
        room = max((width - margin - min(match.cell_len, width // 2)) // 2, 0)
        before = safe(item.before).plain
        cut, before = split_text(before, max(cell_len(before) - room, 0))
        # Half a word may begin with a vowel sign, which has nothing to stand on.
        before = before.split(" ", 1)[-1] if cut and not cut.endswith(" ") else before
        number = pad(safe(place + "  ", "muted"), margin, ">") if margin else ""
        line = Text.assemble(number, pad(before, room, ">"), match, safe(item.after))
        line.truncate(width, overflow="crop")
        lines.append(line)
    return lines
