"""The drawing half of the Counts pane: it asks for the rows or the matrix, and shows them."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING

from rich.text import Text
from textual.widget import Widget

from tallygram.app import counting
from tallygram.app.counting import Bigrams, Table
from tallygram.app.panes.pane import Pane
from tallygram.app.scoring import waiting_lines
from tallygram.app.state import Snapshot
from tallygram.app.widgets.field import Field
from tallygram.app.widgets.lines import LinesView, Rows
from tallygram.model.view import CountsView
from tallygram.render.layout import Lines, wrap

if TYPE_CHECKING:
    from tallygram.model.matrix import Matrix
    from tallygram.model.model import Model

_SORTED = {"count": "", "word": "a to z", "rare": "rarest first", "probability": "likeliest first"}


class CountsDisplay(Pane):
    DEFAULT_CSS = "#zipf { dock: right; width: 44%; height: 100%; } .beside { margin-right: 2; }"

    def __init__(self) -> None:
        super().__init__()
        self.filter = Field("/ ", "Filter")
        self.plot = LinesView(id="zipf")
        self.filter.display = self.plot.display = False
        self._marking, self._summing, self._plotting = self.new_lane(), self.new_lane(), self.new_lane()
        self._table: Table | None = None
        self._matrix: Matrix | None = None
        self._bigrams: Bigrams | None = None
        self._marked: set[tuple[str, ...]] = set()
        self._sum, self._skip = "", 0

    @property
    def view(self) -> CountsView:
        return self.workspace.counts

    @property
    def _width(self) -> int:
        """Known before the layout is, so that zooming sends the table to the terminal once."""
        return self.app.size.width - self.gutter.width if self.is_zoomed else self.size.width

    def compose(self) -> Iterable[Widget]:
        yield from (self.filter, self.plot, self.body)

    def show(self, snapshot: Snapshot) -> None:
        model, view = snapshot.model, self.view
        is_table = model is not None and view.shown == "rows"
        self.filter.show(view.filter)
        self.filter.display = is_table and (bool(view.filter) or self.filter.has_focus)
        self.plot.display = is_table and self.is_zoomed and self._width >= 70
        for widget in (self.body, self.filter):
            widget.set_class(self.plot.display, "beside")
        if model is None:
            self.lane.cancel()
            self._say(waiting_lines(snapshot, self.size.width))
        elif is_table:
            self._ask_for_table(model)
        else:
            self._bigrams = self._bigrams or Bigrams(model)
            sentence = self.workspace.scored * (view.matrix_of == "sentence")
            arguments = (view.shown, sentence, max(self.size.height - 2, 4), self.lane.progress)
            self.lane.run(self._bigrams.matrix, *arguments, then=self._land_matrix, failed=self._fail)
            self._draw()

    def let_go(self) -> None:
        for lane in (self.lane, self._marking, self._summing, self._plotting):
            lane.cancel()
        self._bigrams = None
        if not self.display:
            self._say([])
            self.plot.show([])

    def _ask_for_table(self, model: Model) -> None:
        view = self.view
        self.lane.run(Table, model, view.sort, view.filter, then=self._land_table, failed=self._fail)
        self._marking.run(model.grams, self.workspace.scored, then=self._land_marks)
        if self.plot.display:
            size = (self._width * 44 // 100, self.size.height)
            self._plotting.run(counting.zipf_lines, model, *size, then=self.plot.show)
        self._draw()

    def _land_table(self, table: Table) -> None:
        if self._table is None or self._table.rows.model is table.rows.model:
            self.body.top = 0
        self._table, self._matrix, self.body.cursor = table, None, None
        self._draw()

    def _land_matrix(self, matrix: Matrix) -> None:
        self._table, self._matrix = None, matrix
        self._draw()

    def _land_marks(self, marked: set[tuple[str, ...]]) -> None:
        self._marked = marked
        self.body.repaint()

    def _land_sum(self, caption: str) -> None:
        self._sum = caption
        self._draw()

    def _fail(self, message: str) -> None:
        self._say([Text(), *wrap(message, self.size.width, "warning")])

    def _say(self, lines: Lines) -> None:
        self._table = self._matrix = None
        self.body.show(lines)
        self.caption()

    def _draw(self) -> None:
        if self._table is not None:
            self._draw_table(self._table)
        elif self._matrix is not None:
            from tallygram.render.matrix import matrix_lines

            self._skip = min(self._skip, len(self._matrix.words) - 1)
            header, *lines = matrix_lines(self._matrix, self.size.width, self._skip)
            self.body.show(lines, header=[header])
            self.caption(f"bigram {self._matrix.kind}", "? is undefined or missing" * self._matrix.has_gaps)

    def _draw_table(self, table: Table) -> None:
        from tallygram.render.totals import totals

        model, width = table.rows.model, self._width
        columns = table.columns.fitted(model, width * 56 // 100 - 2 if self.plot.display else width)

        def fetch(start: int, stop: int) -> Lines:
            rows = map(table.row, range(start, stop))
            return [columns.line(row, row.factor.gram in self._marked) for row in rows]

        cursor, selected, count = self.body.cursor, self.view.selected, len(table.rows)
        if cursor is None or cursor >= count or table.row(cursor).factor.gram != selected:
            cursor = table.rows.position(selected) if selected else None
        header = (
            columns.header(model) if count else Text("Nothing matches." * bool(self.view.filter), "muted")
        )
        self.body.show(Rows(count, fetch), header=[header], cursor=cursor)
        context = table.row(cursor or 0).factor.context if count else ()
        self._summing.run(counting.sum_caption, model, context, then=self._land_sum)
        found = f"{count:,} found" * bool(self.view.filter)
        remarks = filter(None, [found, _SORTED[self.view.sort], self._sum])
        self.caption(totals(model, width - 13), " · ".join(remarks))
