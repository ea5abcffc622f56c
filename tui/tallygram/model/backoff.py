"""A model in backoff form: a probability for each n-gram seen, and a weight for each context."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial

import numpy as np

from tallygram.errors import InputError
from tallygram.model.evidence import Place
from tallygram.model.levels import ABSENT
from tallygram.model.model import Model
from tallygram.model.worked import Floats
from tallygram.parallel import in_parallel

_INEXPRESSIBLE = {
    "mle": "leaves an unseen context undefined, and an ARPA file must back off from it",
    "add-k": "gives all unseen words the same share, and an ARPA file shares as the lower order does",
    "good-turing": "gives all unseen words the same share, and an ARPA file shares as the lower order does",
    "stupid-backoff": "charges 0.4 for an unseen context, and an ARPA file has nowhere to store that",
}


@dataclass(frozen=True, eq=False)
class Backoff:
    """Some rows of one order. The highest order has no `weights`."""

    order: int
    rows: slice
    probabilities: Floats
    weights: "Floats | None"


def expressible(model: Model) -> Model:
    """The model, with the markers that ARPA needs unless others were asked for, or the reason why not."""
    if model.corpus.settings.markers is None and model.corpus.table is None:
        model = model.under(markers="both")
    settings = model.settings
    if settings.n > 1 and settings.smoothing in _INEXPRESSIBLE:
        raise InputError(
            f"{settings.smoothing} {_INEXPRESSIBLE[settings.smoothing]}. "
            "Choose an estimator that backs off, such as --smoothing kneser-ney."
        )
    if model.is_partial or model.corpus.kind == "probabilities":
        raise InputError(f"An ARPA file needs whole counts, and {model.corpus.name} does not give them all.")
    if settings.padding == "full" or (settings.starts, settings.ends) != (1, 1):
        raise InputError("An ARPA model has one <s> and one </s>. Use --markers both and --padding single.")
    if settings.smoothing == "interpolation" and not any(model.estimator.weights[:2]):
        raise InputError("An ARPA model backs off to unigrams. Give unigram or uniform a share of --weights.")
    return model


def backoff_form(model: Model) -> Iterator[Backoff]:
    """Each order in turn, in batches, each built on the one below."""
    model.estimator.prepare()
    lower = np.zeros(0)
    for order, level in enumerate(model.levels, 1):
        own = np.empty(len(level) if order < model.settings.n else 0)
        for batch in in_parallel(partial(_batch, model, order, lower), level.batches()):
            if len(own):
                own[batch.rows] = batch.probabilities
            yield batch
        lower = own


def _batch(model: Model, order: int, lower: Floats, rows: slice) -> Backoff:
    level, grams = model.levels[order - 1], np.arange(rows.start, rows.stop)
    place, estimator = Place(order, level.contexts(rows), grams), model.estimator
    is_mixture = model.settings.smoothing == "interpolation"
    if order == 1 or is_mixture:
        probabilities = model.probabilities(place)
    else:
        probabilities = estimator.backed_off(model.evidence(place), lower[level.suffixes[rows]])
    if order == model.settings.n:
        return Backoff(order, rows, probabilities, None)
    unseen = model.evidence(Place(order + 1, grams, ABSENT))
    if is_mixture:
        # Without this order's term, the rest keep their share of the rescaled weights.
        share = sum(estimator.weights[: order + 1]) / sum(estimator.weights[: order + 2])
        return Backoff(order, rows, probabilities, np.where(unseen.total > 0, float(share), 1.0))
    # A context's weight is what an unseen word would get if the lower order gave it everything.
    return Backoff(order, rows, probabilities, estimator.backed_off(unseen, np.ones(1)))
