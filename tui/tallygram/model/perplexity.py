"""How well a model predicts a whole text, by the fast path."""

import math
from dataclasses import dataclass
from functools import partial
from itertools import pairwise

import numpy as np

from tallygram.errors import InputError
from tallygram.model.counting import MAX_GRAMS, padded
from tallygram.model.evidence import Place
from tallygram.model.model import Model
from tallygram.model.score import perplexity_of
from tallygram.parallel import in_parallel
from tallygram.progress import Progress, unwatched
from tallygram.text.corpus import Corpus, Sequences, Wholes

_BATCH = 1 << 18


@dataclass(frozen=True)
class Perplexity:
    """Pooled over all predicted symbols. `unknown`, `zeros` and `undefined` count among those."""

    finite_log10: float
    predicted: int
    unknown: int
    zeros: int
    undefined: int

    @property
    def log10(self) -> float | None:
        return -math.inf if self.zeros else None if self.undefined else self.finite_log10

    @property
    def perplexity(self) -> float | None:
        return perplexity_of(self.log10, self.predicted)


@dataclass(frozen=True, eq=False)
class LocatedText:
    """A text's predicted symbols in batches, found among a model's counts, with how often each occurs.

    It serves every model that has the same counts, order and markers.
    """

    batches: list[tuple[Place, Wholes]]
    unknown: int

    @classmethod
    def of(cls, model: Model, test: Corpus, progress: Progress = unwatched) -> "LocatedText":
        if test.sequences is None:
            raise InputError(
                f"{test.name} is a table of {test.kind}. The test must be text; try --read-as text."
            )
        if test.settings.unit == "word" and int(test.counts.sum()) * model.settings.n > MAX_GRAMS:
            raise InputError(
                f"{test.name} is too long: order × symbols is at most {MAX_GRAMS:,}. Test on a part."
            )
        own = test.sequences(progress)
        renamed = model.vocabulary.all_symbols(test.vocabulary)[own.symbols]
        text = padded(Sequences(renamed, own.lengths, own.weights), model.settings, model.counts.markers)
        depths = np.arange(len(text.symbols)) - np.repeat(
            np.cumsum(text.lengths) - text.lengths, text.lengths
        )
        weights = np.broadcast_to(np.int64(1), depths.shape)
        if text.weights is not None:
            weights = np.repeat(text.weights, text.lengths)
        n, is_predicted = model.settings.n, depths >= model.unscored

        def locate(bounds: tuple[int, int]) -> list[tuple[Place, Wholes]]:
            part = slice(max(bounds[0] - n + 1, 0), bounds[1])
            orders = np.minimum(depths[part] + 1, n) * is_predicted[part]
            orders[: bounds[0] - part.start] = 0
            places = model.counts.locate(text.symbols[part], depths[part], n)
            chosen = ((place, np.flatnonzero(orders == place.order)) for place in places)
            return [(place[which], weights[part][which]) for place, which in chosen if len(which)]

        batches = []
        for found in in_parallel(locate, pairwise([*range(0, len(depths), _BATCH), len(depths)])):
            batches += found
            progress("Scoring", min(len(batches) / n * _BATCH / len(depths), 1))
        is_unknown = (text.symbols == model.counts.markers.unknown) & is_predicted
        return cls(batches, int(weights[is_unknown].sum()))

    def perplexity(self, model: Model) -> Perplexity:
        model.estimator.prepare()
        parts = list(in_parallel(partial(_measure, model), self.batches))
        predicted, zeros, undefined = (sum(int(part[column]) for part in parts) for column in (1, 2, 3))
        return Perplexity(math.fsum(part[0] for part in parts), predicted, self.unknown, zeros, undefined)


def perplexity(model: Model, test: Corpus, progress: Progress = unwatched) -> Perplexity:
    return LocatedText.of(model, test, progress).perplexity(model)


def _measure(model: Model, batch: tuple[Place, Wholes]) -> tuple[float, int, int, int]:
    place, weights = batch
    values = model.probabilities(place)
    logarithms = np.log10(values, where=values > 0, out=np.zeros(len(values)))
    zeros, undefined = weights[values == 0].sum(), weights[np.isnan(values)].sum()
    return float((logarithms * weights).sum()), int(weights.sum()), int(zeros), int(undefined)
