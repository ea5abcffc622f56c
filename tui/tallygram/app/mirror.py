"""What the terminal is showing, so that only the cells that change are sent to it.

Textual sends each dirty region whole, and sets and resets both colours around every run of text in it:
10 to 25 KB to open a dialog or move the focus at 80×24.
"""

import unicodedata
from collections.abc import Iterator
from functools import lru_cache
from typing import Any

from rich.cells import cell_len
from rich.color import ColorSystem
from rich.console import Console
from rich.style import Style
from textual._compositor import ChopsUpdate, CompositorUpdate, LayoutUpdate
from textual.geometry import Size
from textual.strip import Strip

# The codes for attributes, foreground and background. A blank does not mind its foreground, which is None.
Pen = tuple[str, str | None, str]
Cell = tuple[str, Pen]

_DEFAULT: Pen = ("", "39", "49")
_ATTRIBUTES = {"bold": "1;", "dim": "2;", "italic": "3;", "underline": "4;", "reverse": "7;", "strike": "9;"}
_SHOWS_ON_BLANKS = ("4;", "7;", "9;")


@lru_cache(maxsize=1024)
def _pens(style: Style | None, system: ColorSystem) -> tuple[Pen, Pen]:
    """The pens for text and for blanks in this style."""
    style = style or Style()
    attributes = "".join(code for name, code in _ATTRIBUTES.items() if getattr(style, name))
    ink = ";".join(style.color.downgrade(system).get_ansi_codes()) if style.color else "39"
    paper = ";".join(style.bgcolor.downgrade(system).get_ansi_codes(False)) if style.bgcolor else "49"
    pen = (attributes, ink, paper)
    return pen, pen if any(code in attributes for code in _SHOWS_ON_BLANKS) else ("", None, paper)


class Mirror(CompositorUpdate):
    def __init__(self) -> None:
        self._size = Size()
        self._update: ChopsUpdate | LayoutUpdate | None = None
        self._rows: dict[int, dict[int, object]] = {}
        self._output: list[str] = []
        self._pen = _DEFAULT

    def forget(self) -> None:
        self._rows.clear()

    def standing_in_for(self, update: Any, size: Size) -> Any:
        """An update that writes only what Textual's would change."""
        if size != self._size:
            self._size = size
            self.forget()
        self._update = update
        return update and self

    def render_segments(self, console: Console) -> str:
        # The themes keep to xterm's 256 colours, whose codes are half as long as those of true colour.
        system = (
            ColorSystem.EIGHT_BIT if console.color_system in ("truecolor", "256") else ColorSystem.STANDARD
        )
        self._output, self._pen = [], _DEFAULT
        cursor: tuple[int, int] | None = None
        for x, y, strip in self._strips():
            row = self._rows.setdefault(y, {})
            cells: list[Cell] = []
            for text, style, _ in strip:
                pen, blank = _pens(style, system)
                cells += [(character, blank if character == " " else pen) for character in text]
            for start, run in _changed(row, x, cells, strip):
                if cursor and cursor[1] == y and cursor[0] < start:
                    self._output.append(f"\x1b[{start - cursor[0]}C")
                elif cursor != (start, y):
                    self._output.append(f"\x1b[{y + 1};{start + 1}H")
                self._write(run)
                cursor = (start + len(run), y) if _is_plain(strip.text) else None
        return "".join(self._output) + "\x1b[0m" * (self._pen != _DEFAULT)

    def _strips(self) -> Iterator[tuple[int, int, Strip]]:
        update = self._update
        if isinstance(update, LayoutUpdate):
            for y, line in enumerate(update.strips, update.region.y):
                x = update.region.x
                for strip in line:
                    yield x, y, strip
                    x += strip.cell_length
        elif update:
            for y, first, last in update.spans:
                for end, (x, chop) in zip(update.chop_ends[y], update.chops[y].items(), strict=False):
                    if chop is not None and x < last and end > first:
                        yield x, y, chop

    def _write(self, cells: list[Cell]) -> None:
        for character, pen in cells:
            now = self._pen
            if pen[1] is None and not any(code in now[0] for code in _SHOWS_ON_BLANKS):
                pen = (now[0], now[1], pen[2])
            if pen != now:
                pen = (pen[0], pen[1] or "39", pen[2])
                reset, now = ("", now) if pen[0] == now[0] else ("0;" + pen[0], _DEFAULT)
                colours = "".join(f"{new};" for new, old in zip(pen[1:], now[1:], strict=True) if new != old)
                self._output.append(f"\x1b[{(reset + colours)[:-1]}m")
                self._pen = pen
            self._output.append(character)


@lru_cache(maxsize=1024)
def _is_plain(text: str) -> bool:
    """Whether every terminal gives each character one cell."""
    return text.isascii() or all(
        cell_len(c) == 1 and unicodedata.category(c) not in ("Lo", "Mc") for c in set(text)
    )


def _changed(
    row: dict[int, object], x: int, cells: list[Cell], strip: Strip
) -> Iterator[tuple[int, list[Cell]]]:
    """Record a strip in its row, and yield the runs of it that differ from what was there."""
    if not _is_plain(strip.text):
        # Terminals disagree on where these characters fall, so the strip is sent whole or not at all.
        whole = dict.fromkeys(range(x, x + strip.cell_length), (x, cells))
        if any(row.get(column) != value for column, value in whole.items()):
            row.update(whole)
            yield x, cells
        return
    places = [place for place, cell in enumerate(cells) if row.get(x + place) != cell]
    row.update(enumerate(cells, x))
    start = 0
    for index, place in enumerate(places):
        # A short stretch of unchanged cells is cheaper to send again than to jump over.
        if index + 1 == len(places) or places[index + 1] - place > 4:
            yield x + places[start], cells[places[start] : place + 1]
            start = index + 1
