"""The numbers in a lesson's text, taken from what the panes show now."""

from dataclasses import dataclass

import numpy as np

from tallygram.errors import InputError
from tallygram.lengths.choice import chosen_law, chosen_r
from tallygram.lengths.histogram import Histogram
from tallygram.lengths.quality import quality
from tallygram.lengths.scoring import scoring_law
from tallygram.model.model import Model
from tallygram.model.score import Score
from tallygram.model.worked import log10
from tallygram.settings import Settings
from tallygram.teach.asked import Asked
from tallygram.teach.lessons import PLACEHOLDER
from tallygram.teach.multiplying import factor_row, result
from tallygram.teach.page import Antilog, Over, Paragraph, Part, Term, maths, say
from tallygram.teach.wording import cited
from tallygram.teach.workspace import Workspace
from tallygram.text.reading import Reading, tokenise_context

# What a number becomes once an edit has left nothing to work it out from.
UNAVAILABLE = "?"
_LONGEST_PRODUCT = 10**12


@dataclass(frozen=True, eq=False)
class Panes:
    workspace: Workspace
    reading: Reading
    settings: Settings
    model: Model | None


def filled(text: str, panes: Panes) -> Paragraph:
    parts: list[Part] = []
    done = 0
    for found in PLACEHOLDER.finditer(text):
        parts.append(text[done : found.start()])
        done = found.end()
        try:
            name, argument = (found[1] or "").strip(), (found[2] or "").strip()
            parts.append(_value(name, argument, panes) if name else found[0][0])
        except InputError:
            parts.append(UNAVAILABLE)
    return say(*parts, text[done:])


def _value(name: str, argument: str, panes: Panes) -> Part:
    model, workspace = panes.model, panes.workspace
    if name in ("r", "stop", "mean", "measured", "bits"):
        return _of_lengths(name, argument, panes)
    if name == "sentence":
        return cited(workspace.sentence)
    if model is None:
        return UNAVAILABLE
    match name:
        case "N":
            return f"{model.total:,}"
        case "V":
            return maths(model.vocabulary.size)
        case "count":
            return _count(model, tokenise_context(argument, model.settings))
        case "p":
            word, _, after = argument.partition("|")
            return maths(Asked(word, after=after).score(model).factors[0].value)
    law = scoring_law(panes.reading, panes.settings, workspace.lengths) if workspace.lengths.scores else None
    return maths(*_of_score(name, model.score(argument or workspace.sentence, law)))


def _count(model: Model, words: list[str]) -> str:
    if not 0 < len(words) <= model.settings.n:
        return UNAVAILABLE
    places = model.counts.locate(model.vocabulary.symbols(words), np.arange(len(words)), len(words))
    return f"{model.levels[len(words) - 1].counts[places[-1][-1].gram]:,}"


def _of_score(name: str, score: Score) -> list[Term]:
    if name == "factors":
        return factor_row(score, most=8)
    if score.log10 is None or not score.factors:
        return ["undefined"]
    if name == "log10":
        return [score.log10]
    if name == "perplexity":
        return [Antilog(score.log10_perplexity)]
    if name == "product" and score.unreduced and max(score.unreduced) <= _LONGEST_PRODUCT:
        return [Over(*map(str, score.unreduced))]
    return result(score)[1:]


def _of_lengths(name: str, law: str, panes: Panes) -> Part:
    view = panes.workspace.lengths
    counts = panes.reading.length_counts(panes.settings, view.of, view.over)
    histogram = Histogram.of(counts)
    if name == "measured":
        return f"{histogram.total:,}"
    if name == "bits":
        return f"{quality(chosen_law(counts, view.but(law=law) if law else view), histogram).kl_bits:.4f}"
    r = chosen_r(histogram, view)
    return maths(Antilog(log10({"mean": histogram.mean, "r": r, "stop": 1 - r}[name])))
