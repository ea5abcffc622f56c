"""The textbook's bigram matrix."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from tallygram.model.distribution import Distribution
from tallygram.model.evidence import Place
from tallygram.model.model import Model
from tallygram.model.worked import Worked
from tallygram.progress import Progress, unwatched
from tallygram.settings import END, MARKERS, START

MAX_WORDS = 40


@dataclass(frozen=True, eq=False)
class Matrix:
    """A row for each context and a column for each word. `sums` are over the whole vocabulary."""

    kind: str
    contexts: list[str]
    words: list[str]
    cells: list[list[Worked]]
    sums: list[float | None]

    @property
    def has_gaps(self) -> bool:
        return any(cell.value is None for row in self.cells for cell in row)


def bigram_model(model: Model, progress: Progress = unwatched) -> Model:
    return model if model.settings.n == 2 else model.under(progress, order=2, weights=None)


def commonest(model: Model, count: int) -> list[str]:
    counts = model.levels[0].counts[:-1].copy()
    counts[list(model.counts.markers)] = -1
    symbols = np.argsort(-counts, kind="stable")[: min(count, len(counts) - len(MARKERS))]
    return model.vocabulary.words.gather(symbols).to_list()


def matrix(model: Model, words: Sequence[str], kind: str) -> Matrix:
    """`kind` is counts, probabilities, or reconstituted: the counts that would give those probabilities."""
    distinct = list(dict.fromkeys(words))[:MAX_WORDS]
    contexts = [START] * bool(model.settings.starts) + distinct
    columns = distinct + [END] * bool(model.settings.ends)
    level, symbols = model.levels[1], model.vocabulary.symbols(columns)
    cells, sums = [], []
    for context, symbol in zip(contexts, model.vocabulary.symbols(contexts).tolist(), strict=True):
        rows = level.find(np.full(len(symbols), symbol), symbols)
        seen = model.evidence(Place(2, symbol, rows))
        total, mass = int(seen.total), Distribution(model, [context]).total
        values = [factor.value for factor in model.conditionals([(context, word) for word in columns])]
        if kind == "counts":
            is_known = np.broadcast_to(seen.is_listed & (model.corpus.kind != "probabilities"), rows.shape)
            values = [
                Worked(int(level.counts[row]) if known else None)
                for row, known in zip(rows, is_known, strict=True)
            ]
            sums.append(float(total) if total or not model.is_partial else None)
        elif kind == "reconstituted":
            values = [
                value * (total if model.corpus.kind != "probabilities" else Worked(None)) for value in values
            ]
            sums.append(None if mass is None else mass * total)
        else:
            sums.append(mass)
        cells.append(values)
    return Matrix(kind, contexts, columns, cells, sums)
