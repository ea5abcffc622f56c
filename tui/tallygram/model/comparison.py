"""One sentence or held-out text under many models, and the search for the best k or d."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction

from tallygram.errors import InputError
from tallygram.model.distribution import Distribution, Mass
from tallygram.model.estimator import UNNORMALISED
from tallygram.model.model import Model
from tallygram.model.perplexity import LocatedText, Perplexity
from tallygram.model.rows import Rows
from tallygram.model.score import Score
from tallygram.progress import Progress
from tallygram.settings import SMOOTHINGS
from tallygram.text.corpus import Corpus

SWEPT = {"add-k": "k", "absolute": "discount", "kneser-ney": "discount", "discount-backoff": "discount"}
_VALUES = {
    "k": [Fraction(digit, 10**places) for places in range(5, -1, -1) for digit in (1, 2, 5)],
    "discount": [Fraction(step, 20) for step in range(1, 21)],
}


@dataclass(frozen=True, eq=False)
class Trial:
    model: Model
    result: Score | Perplexity


@dataclass(frozen=True, eq=False)
class Comparison:
    """`trials` are by order and estimator. Those that the input cannot support are absent."""

    test: str | Corpus
    orders: tuple[int, ...]
    trials: dict[tuple[int, str], Trial]

    @property
    def best(self) -> Trial | None:
        """The lowest perplexity among the true distributions."""
        return _best([trial for (_, name), trial in self.trials.items() if name not in UNNORMALISED])

    def context(self, order: int) -> tuple[str, ...]:
        """A context worth a chart: that of the text's least likely word, or of the commonest n-gram."""
        model = next(trial.model for (n, _), trial in self.trials.items() if n == order)
        if not isinstance(self.test, str):
            commonest = Rows.of(model)[:1].worked()
            return commonest[0].factor.context if commonest else ()
        factors = [factor for factor in model.score(self.test).factors if factor.log10 is not None]
        return min(factors, key=lambda factor: factor.log10 or 0).context if factors else ()

    def masses(self, order: int, context: Sequence[str]) -> dict[str, Mass]:
        """Where each estimator of one order puts the probability after a context."""
        models = {name: trial.model for (n, name), trial in self.trials.items() if n == order}
        spreads = {name: Distribution(model, context) for name, model in models.items()}
        return {name: spread.mass for name, spread in spreads.items() if spread.total is not None}


@dataclass(frozen=True, eq=False)
class Sweep:
    switch: str
    trials: dict[Fraction, Trial]

    @property
    def best(self) -> Fraction | None:
        winner = _best(list(self.trials.values()))
        return next((value for value, trial in self.trials.items() if trial is winner), None)


def compare(model: Model, test: str | Corpus, top_order: int, progress: Progress) -> Comparison:
    """Every estimator at each order up to `top_order`.

    All use the same markers, since perplexities only compare over the same predicted symbols.
    """
    if model.corpus.table:
        top_order = min(top_order, len(model.corpus.table.grams))
    markers = model.settings.markers or ("both" if top_order > 1 else "none")
    top = model.under(progress, order=top_order, markers=markers, weights=None, first_word="unigram")
    trials = {}
    for order in range(1, top_order + 1):
        variants = [{"smoothing": name} for name in SMOOTHINGS]
        if model.settings.weights and order == model.settings.n:
            variants[SMOOTHINGS.index("interpolation")]["weights"] = model.settings.written("weights")
        for trial in _trials(top.under(progress, order=order), test, variants):
            trials[order, trial.model.settings.smoothing] = trial
            progress("Comparing", len(trials) / (top_order * len(SMOOTHINGS)))
    return Comparison(test, tuple(range(1, top_order + 1)), trials)


def sweep(model: Model, test: str | Corpus, progress: Progress) -> Sweep:
    """Try the estimator's k or d over its useful range."""
    if model.settings.smoothing not in SWEPT:
        raise InputError(f"{model.settings.smoothing} has no k or d to sweep. Choose {', '.join(SWEPT)}.")
    switch = SWEPT[model.settings.smoothing]
    trials = {}
    for trial in _trials(model, test, [{switch: str(value)} for value in _VALUES[switch]]):
        trials[getattr(trial.model.settings, switch)] = trial
        progress("Sweeping", len(trials) / len(_VALUES[switch]))
    return Sweep(switch, trials)


def _trials(model: Model, test: str | Corpus, variants: Sequence[dict[str, str]]) -> Iterator[Trial]:
    text = test if isinstance(test, str) else LocatedText.of(model, test)
    for changes in variants:
        try:
            variant = model.under(**changes)
        except InputError:
            continue
        yield Trial(variant, variant.score(text) if isinstance(text, str) else text.perplexity(variant))


def _best(trials: Sequence[Trial]) -> Trial | None:
    finite = [trial for trial in trials if (trial.result.perplexity or math.inf) < math.inf]
    return min(finite, key=lambda trial: trial.result.perplexity or math.inf, default=None)
