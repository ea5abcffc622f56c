"""The Counts pane."""

from __future__ import annotations

from tallygram.app import counting
from tallygram.app.actions import action
from tallygram.app.panes.counts_display import CountsDisplay
from tallygram.app.widgets.field import Field
from tallygram.app.widgets.lines import LinesView


class CountsPane(CountsDisplay):
    NAME = "counts"
    ABOUT = (
        "Each word or n-gram, with its count and its probability. ▸ marks those of the scored sentence, "
        "and the row that you choose is marked in the corpus.\n\n"
        "The filter finds words that hold what you type, or n-grams that begin with it; end with a space "
        "for whole words. Zoom for the plot of frequency against rank."
    )

    def _choose(self, **changes: object) -> None:
        self.change(counts=self.view.but(**changes))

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
        self.change(counts=self.view.cycled("sort").but(selected=()))

    @action("b", "Bigram matrix: counts, probabilities, reconstituted, then rows", hint="Matrix")
    def next_view(self) -> None:
        self.change(counts=self.view.cycled("shown"))

    @action(
        "v", "Matrix of the sentence's words, or of the commonest", hint="Words", when=lambda p: p._matrix
    )
    def other_words(self) -> None:
        self.change(counts=self.view.cycled("matrix_of"))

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
