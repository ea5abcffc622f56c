"""Lines that scroll. Only the visible ones are ever asked for."""

from collections.abc import Callable
from dataclasses import dataclass

from rich.text import Text
from textual import events
from textual.message import Message

from tallygram.app.actions import action
from tallygram.app.widgets.canvas import Canvas, clipped
from tallygram.render.layout import Lines, pad


@dataclass(frozen=True)
class Rows:
    """Any number of lines, made on demand by `fetch(start, stop)` on the UI thread."""

    count: int
    fetch: Callable[[int, int], Lines]


class LinesView(Canvas):
    """Shows `Lines` or `Rows` under a fixed header. With a `cursor`, the keys move that and not the page."""

    DEFAULT_CSS = "LinesView { height: 1fr; }"

    class Resized(Message):
        """The width or the height has changed."""

    class Scrolled(Message):
        """Another part of the lines is in sight."""

    @dataclass
    class Moved(Message):
        """A key or a click has put the cursor on `row`."""

        row: int

    def __init__(self, *, id: str | None = None) -> None:
        super().__init__(id=id)
        self.rows = Rows(0, lambda start, stop: [])
        self.header: Lines = []
        self.top = 0
        self._in_sight = (0, 0, 0)
        self.cursor: int | None = None

    @property
    def room(self) -> int:
        """How many rows are in sight."""
        return max(self.size.height - len(self.header), 1)

    def show(self, lines: Lines | Rows, *, header: Lines | None = None, cursor: int | None = None) -> None:
        """Replace the lines, keeping the place. The row at `cursor` is highlighted and brought into sight."""
        self.rows = lines if isinstance(lines, Rows) else Rows(len(lines), lambda a, b: lines[a:b])
        self.header = header or []
        before, self.cursor = self.cursor, self._within(cursor)
        if self.cursor is not None and self.cursor != before:
            self.reveal(self.cursor)
        else:
            self.scroll_to_row(self.top)

    def fit(self, lines: Lines) -> None:
        """Show the lines, and take just the height that they need."""
        self.styles.height = len(lines)
        self.show(lines)

    def reveal(self, row: int) -> None:
        """Scroll no further than it takes to see `row`."""
        self.scroll_to_row(min(max(self.top, row + 1 - self.room), row))

    def scroll_to_row(self, top: int) -> None:
        if self.size.height:
            self.top = max(min(top, self.rows.count - self.room), 0)
        self.repaint()
        if self._in_sight != (in_sight := (self.top, self.room, self.rows.count)):
            self._in_sight = in_sight
            self.post_message(self.Scrolled())

    def picture(self, width: int, height: int) -> Lines:
        stop = min(self.top + self.room, self.rows.count)
        lines = list(self.rows.fetch(self.top, stop)) if self.top < stop else []
        if self.cursor is not None and 0 <= (y := self.cursor - self.top) < len(lines):
            lines[y] = pad(clipped(lines[y], width), width)
            lines[y].stylize("chosen")
        header = self.header if height > len(self.header) else []
        return [line if line.cell_len <= width else _cut(line, width) for line in header + lines]

    def step(self, rows: int) -> None:
        if self.cursor is None:
            self.scroll_to_row(self.top + rows)
        else:
            self._move(self.cursor + rows)

    def _within(self, row: int | None) -> int | None:
        return None if row is None or not self.rows.count else max(min(row, self.rows.count - 1), 0)

    def _move(self, row: int) -> None:
        self.cursor = self._within(row)
        if self.cursor is not None:
            self.reveal(self.cursor)
            self.post_message(self.Moved(self.cursor))

    @action("up", "")
    def line_up(self) -> None:
        self.step(-1)

    @action("down", "")
    def line_down(self) -> None:
        self.step(1)

    @action("pageup", "")
    def page_up(self) -> None:
        self.step(-self.room)

    @action("pagedown", "")
    def page_down(self) -> None:
        self.step(self.room)

    @action("home", "")
    def first(self) -> None:
        self.step(-self.rows.count)

    @action("end", "")
    def last(self) -> None:
        self.step(self.rows.count)

    def on_resize(self) -> None:
        self.scroll_to_row(self.top)
        if self.cursor is not None:
            self.reveal(self.cursor)
        self.post_message(self.Resized())

    def on_click(self, event: events.Click) -> None:
        row = self.top + event.y - len(self.header)
        if self.cursor is not None and self.top <= row < self.rows.count:
            self._move(row)

    def on_mouse_scroll_down(self) -> None:
        self.scroll_to_row(self.top + 3)

    def on_mouse_scroll_up(self) -> None:
        self.scroll_to_row(self.top - 3)


def _cut(line: Text, width: int) -> Text:
    """Mark a cut with an ellipsis, unless all that is lost is padding."""
    line = line.copy()
    line.rstrip()
    return clipped(line, width)
