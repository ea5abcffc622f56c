"""The Counts pane's work, which runs off the UI thread. The model's libraries are imported only there."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from tallygram.model.matrix import Matrix
    from tallygram.model.model import Model
    from tallygram.model.rows import Row
    from tallygram.progress import Progress
    from tallygram.render.layout import Lines

_PAGE = 32


class Table:
    """The rows in order, of which a page is worked out when it comes into sight."""

    def __init__(self, model: Model, sort: str, pattern: str) -> None:
        from tallygram.model.rows import Rows
        from tallygram.render.counts import Columns

        self.rows = Rows.of(model, sort, pattern)
        self.columns = Columns.of(self.rows)
        self._pages: dict[int, list[Row]] = {}
        if len(self.rows):
            self.row(0)

    def row(self, place: int) -> Row:
        page, offset = divmod(place, _PAGE)
        if page not in self._pages:
            if len(self._pages) > 8:
                self._pages.clear()
            self._pages[page] = self.rows[page * _PAGE : (page + 1) * _PAGE].worked()
        return self._pages[page][offset]


def sum_caption(model: Model, context: tuple[str, ...]) -> str:
    from tallygram.model.distribution import Distribution
    from tallygram.render.layout import clipped
    from tallygram.render.totals import distribution_sum

    after = f" after {clipped(' '.join(context), 12)}" if context and not model.is_partial else ""
    return distribution_sum(Distribution(model, context)).replace("Σ", f"Σ{after}", 1)


class Bigrams:
    """Keeps the bigram model that a matrix needs, where the app's own is of another order."""

    def __init__(self, model: Model) -> None:
        self.model = model
        self._bigrams: Model | None = None

    def matrix(self, kind: str, sentence: str, size: int, progress: Progress) -> Matrix:
        from tallygram.model.matrix import bigram_model, commonest, matrix
        from tallygram.text.reading import tokenise

        model = self._bigrams = self._bigrams or bigram_model(self.model, progress)
        words = [word for sequence in tokenise(sentence, model.settings) for word in sequence]
        return matrix(model, words or commonest(model, size), kind)


def zipf_lines(model: Model, width: int, height: int) -> Lines:
    from tallygram.model.rows import Rows
    from tallygram.render.chart import rank_frequency

    counts = Rows.of(model).counts()
    return rank_frequency(counts[counts > 0], width, height) if counts.any() else []


def csv_text(model: Model) -> str:
    from tallygram.model.rows import Rows
    from tallygram.render.count_files import count_csv

    return "".join(count_csv(Rows.of(model), is_whole=True))
