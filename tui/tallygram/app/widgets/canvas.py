"""The base of all that the app draws itself: lines of text, of which only the changed ones are sent."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING, cast

from rich.segment import Segment
from rich.text import Text
from textual.geometry import Region, Size
from textual.strip import Strip
from textual.widget import Widget

from tallygram.render.layout import Lines
from tallygram.render.safe import printable

if TYPE_CHECKING:
    from tallygram.app.app import Workbench

_BLANKS = str.maketrans("\n\t\xa0", "   ")


class Canvas(Widget, inherit_bindings=False):
    """Give `picture`, and call `repaint` when it may have changed."""

    def __init__(self, *, id: str | None = None) -> None:
        super().__init__(id=id)
        self._lines: Lines = []
        self._painted: list[Strip] = []
        self._painted_for: tuple[Size, str] | None = None

    @property
    def workbench(self) -> Workbench:
        return cast("Workbench", self.app)

    def picture(self, width: int, height: int) -> Lines:
        """The lines that fill the widget, from its top."""
        raise NotImplementedError

    def repaint(self) -> None:
        if self._painted_for is None:
            return
        before = self._painted
        self._paint()
        if len(before) != len(self._painted):
            self.refresh()
            return
        changed = (y for y, strip in enumerate(self._painted) if strip is not before[y])
        if regions := [
            region.translate(-self.content_offset) for y in changed for region in self.cells_of(y)
        ]:
            self.refresh(*regions)

    def cells_of(self, y: int) -> Iterable[Region]:
        """The parts of a line that are this widget's own to draw."""
        return [Region(0, y, self.outer_size.width, 1)]

    def render_lines(self, crop: Region) -> list[Strip]:
        if self._painted_for != (self.outer_size, self.app.theme):
            self._paint()
        strips = self._painted[crop.y : crop.bottom]
        return [strip.crop(crop.x, crop.right) for strip in strips]

    def watch_has_focus(self, _has_focus: bool) -> None:
        """No style depends on focus, so the repaint that Textual would make is left out."""

    def _paint(self) -> None:
        width, height = self.outer_size
        if self._painted_for != (self.outer_size, self.app.theme):
            self._painted_for, self._lines = (self.outer_size, self.app.theme), []
        lines: Lines = []
        with self.workbench.guarded():
            lines = self.picture(width, height)[:height]
        lines += [Text()] * (height - len(lines))
        self._painted = [
            self._painted[y]
            if self._lines and is_same(line, self._lines[y])
            else strip_of(self.workbench, line, width)
            for y, line in enumerate(lines)
        ]
        self._lines = lines


def is_same(first: Text, second: Text) -> bool:
    return first == second and first.style == second.style


def strip_of(app: Workbench, line: Text, width: int) -> Strip:
    """A line in the theme's colours, `width` cells wide, with nothing that a terminal would obey."""
    base = app.page + app.console.get_style(line.style, default="none")
    segments = [
        Segment(printable(text).translate(_BLANKS), base + style)
        for text, style, _ in line.render(app.console)
        if text
    ]
    strip = Strip(segments).adjust_cell_length(width, app.page).simplify()
    for line_filter in app.get_line_filters():
        strip = strip.apply_filter(line_filter, app.screen.styles.background)
    return strip


def clipped(text: Text, width: int) -> Text:
    """Cut to `width` cells, with an ellipsis where something was lost."""
    if width < 1:
        return Text()
    text = text.copy()
    text.truncate(width, overflow="ellipsis")
    return text
