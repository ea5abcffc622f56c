"""The Counts pane."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING

from rich.text import Text
from textual.widget import Widget

from tallygram.app import counting
from tallygram.app.actions import action
from tallygram.app.counting import Bigrams, Table
from tallygram.app.panes.pane import Pane
from tallygram.app.scoring import waiting_lines
from tallygram.app.state import Snapshot
from tallygram.app.widgets.field import Field
from tallygram.app.widgets.lines import LinesView, Rows
from tallygram.model.view import CHOICES, CountsView
from tallygram.render.layout import Lines, wrap

if TYPE_CHECKING:
    from tallygram.model.matrix import Matrix
    from tallygram.model.model import Model

_SORTED = {"count": "", "word": "a to z", "rare": "rarest first", "probability": "likeliest first"}


class CountsPane(Pane):
    NAME = "counts"
    ABOUT = (
        "Each word or n-gram, with its count and its probability. ▸ marks those of the scored sentence, "
        "and the row that you choose is marked in the corpus.\n\n"
        "The filter finds words that hold what you type, or n-grams that begin with it; end with a space "
        "for whole words. Zoom for the plot of frequency against rank."
    )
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
        self._marked: frozenset[tuple[str, ...]] = frozenset()
        self._sum, self._skip = "", 0

    @property
    def view(self) -> CountsView:
        return self.workspace.counts

    def compose(self) -> Iterable[Widget]:
        yield from (self.filter, self.plot, self.body)

    def show(self, snapshot: Snapshot) -> None:
        model, view = snapshot.model, self.view
        is_table = model is not None and view.shown == "rows"
        self.filter.show(view.filter)
        self.filter.display = is_table and (bool(view.filter) or self.filter.has_focus)
        self.plot.display = is_table and self.is_zoomed and self.size.width >= 70
        for widget in (self.body, self.filter):
            widget.set_class(self.plot.display, "beside")
        if self._bigrams and self._bigrams.model is not model:
            self._bigrams = None
        if model is None:
            self.lane.cancel()
            self._say(waiting_lines(snapshot, self.size.width))
        elif is_table:
            self._ask_for_table(model)
        else:
            self._bigrams = self._bigrams or Bigrams(model)
            sentence = self.workspace.sentence * (view.matrix_of == "sentence")
            arguments = (view.shown, sentence, max(self.size.height - 2, 4), self.lane.progress)
            self.lane.run(self._bigrams.matrix, *arguments, then=self._land_matrix, failed=self._fail)
            self._draw()

    def _ask_for_table(self, model: Model) -> None:
        view, workspace = self.view, self.workspace
        width = self.size.width * 56 // 100 - 2 if self.plot.display else self.size.width
        self.lane.run(Table, model, view.sort, view.filter, width, then=self._land_table, failed=self._fail)
        sentence = workspace.sentence or "".join(workspace.kept[-1:])
        self._marking.run(counting.scored_grams, model, sentence, then=self._land_marks)
        if self.plot.display:
            size = (self.size.width * 44 // 100, self.size.height)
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

    def _land_marks(self, marked: frozenset[tuple[str, ...]]) -> None:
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
        def fetch(start: int, stop: int) -> Lines:
            rows = map(table.row, range(start, stop))
            return [table.columns.line(row, row.factor.gram in self._marked) for row in rows]

        cursor, selected, count = self.body.cursor, self.view.selected, len(table.rows)
        if cursor is None or cursor >= count or table.row(cursor).factor.gram != selected:
            cursor = table.rows.position(selected) if selected else None
        header = [table.header] if count else [Text("Nothing matches." * bool(self.view.filter), "muted")]
        self.body.show(Rows(count, fetch), header=header, cursor=cursor)
        context = table.row(cursor or 0).factor.context if count else ()
        self._summing.run(counting.sum_caption, table.rows.model, context, then=self._land_sum)
        found = f"{count:,} found" * bool(self.view.filter)
        self.caption(table.caption, " · ".join(filter(None, [found, _SORTED[self.view.sort], self._sum])))

    def _choose(self, **changes: object) -> None:
        self.change(counts=self.view.but(**changes))

    def _cycle(self, name: str, **also: object) -> None:
        choices: Sequence[str] = CHOICES[name]
        self._choose(**{name: choices[(choices.index(getattr(self.view, name)) + 1) % len(choices)]}, **also)

    def on_field_edited(self, event: Field.Edited) -> None:
        self._choose(filter=event.value)

    def on_lines_view_moved(self, event: LinesView.Moved) -> None:
        if self._table is not None and event.row < len(self._table.rows):
            self._choose(selected=self._table.row(event.row).factor.gram)

    @action("down up", "", when=lambda pane: pane._table and pane._table.rows and pane.body.cursor is None)
    def select_first(self) -> None:
        self.on_lines_view_moved(LinesView.Moved(self.body.top))

    @action("/ f", "Filter the rows as you type", hint="Filter", when=lambda pane: pane._table)
    def start_filter(self) -> None:
        self.filter.display = True
        self.enter(self.filter)

    @action("enter escape", "", hint="Done", when=lambda pane: pane.is_typing)
    def stop_filter(self) -> None:
        self.leave_field()
        self.filter.display = bool(self.view.filter)

    @action("escape", "Clear the filter and the chosen row", when=lambda p: p.view.filter or p.view.selected)
    def clear(self) -> None:
        self._choose(filter="", selected=())

    @action("r", "Sort by count, word, rarity or probability", hint="Sort", when=lambda pane: pane._table)
    def sort(self) -> None:
        self._cycle("sort", selected=())

    @action("b", "Bigram matrix: counts, probabilities, reconstituted, then rows", hint="Matrix")
    def next_view(self) -> None:
        self._cycle("shown")

    @action(
        "v", "Matrix of the sentence's words, or of the commonest", hint="Words", when=lambda p: p._matrix
    )
    def other_words(self) -> None:
        self._cycle("matrix_of")

    @action("left", "", when=lambda pane: pane._matrix and pane._skip)
    def columns_left(self) -> None:
        self._skip -= 1
        self._draw()

    @action("right", "", when=lambda pane: pane._matrix)
    def columns_right(self) -> None:
        self._skip += 1
        self._draw()

    @action("enter d", "The chosen row's working", when=lambda p: p._table and p.body.cursor is not None)
    def open_row(self) -> None:
        from tallygram.app.dialogs.derivation import Derivation

        assert self._table is not None
        self.workbench.open(Derivation([self._table.row(self.body.cursor or 0).factor]))

    @action("e", "Export the counts as CSV", when=lambda p: p.workbench.snapshot.model, uses_host=True)
    def export(self) -> None:
        from tallygram.app.dialogs.save import ask_to_save

        model = self.workbench.snapshot.model
        assert model is not None
        ask_to_save(
            self.workbench,
            "Export the counts",
            "counts.csv",
            lambda _: counting.csv_text(model),
            suffix=".csv",
        )
