"""What a model's numbers rest on, in a few words each: N, V and the sum of a distribution."""

from fractions import Fraction

from rich.text import Text

from tallygram.model.distribution import Distribution
from tallygram.model.model import Model
from tallygram.render.convention import convention
from tallygram.render.layout import Lines, wrap
from tallygram.render.numbers import decimal
from tallygram.teach.wording import counted, sequence_noun

# Up to this many words, a sum that is not 1 is added up exactly.
_EXACT_WORDS = 300


def vocabulary_sum(model: Model, room: int = 80) -> str:
    """V = 4 + <unk> = 5, or V alone where that does not fit."""
    vocabulary = model.vocabulary
    size = f"{vocabulary.count:,}"
    parts = " + ".join([f"{vocabulary.word_count:,}", *vocabulary.added])
    full = f"V = {size} (stated)" if vocabulary.stated_size else " = ".join(dict.fromkeys(["V", parts, size]))
    return full if len(full) <= room else f"V = {size}"


def totals(model: Model, room: int = 80) -> str:
    if model.corpus.kind == "probabilities":
        return "given probabilities"
    tokens = f"N = {model.total:,} · " * bool(model.total)
    both = tokens + vocabulary_sum(model, room - len(tokens))
    return both if len(both) <= room else both.replace(" = ", "=")


def distribution_sum(spread: Distribution) -> str:
    """The true sum, which some conventions and estimators do not bring to 1."""
    if spread.total is None:
        return "Σ unknown: a partial table" if spread.model.is_partial else "Σ undefined"
    if spread.total == 1:
        return "Σ = 1"
    if len(spread.symbols) > _EXACT_WORDS or spread.model.vocabulary.unlisted:
        return f"Σ ≈ {spread.total:.10g}, not 1"
    exact = sum((factor.exact or 0 for _, factor in spread.likeliest()), Fraction(0))
    return f"Σ = {exact}, not 1" if exact.denominator < 10**6 else f"Σ ≈ {decimal(exact, 8)}, not 1"


def summary(model: Model) -> str:
    corpus = model.corpus
    kind = {"text": "text", "counts": "a table of counts", "probabilities": "a table of probabilities"}
    parts = [kind[corpus.kind].replace("a table", "a partial table" if model.is_partial else "a table")]
    if corpus.sequence_count is not None:
        parts.append(counted(corpus.sequence_count, sequence_noun(model.settings)))
    if corpus.kind != "probabilities":
        parts.append(totals(model))
    return " · ".join(parts)


def heading(model: Model, width: int) -> Lines:
    """What opens each command's answer: the corpus, and the convention."""
    first, *rest = wrap(f"{model.corpus.name}  {summary(model)}", width)
    first.stylize("heading", 0, len(model.corpus.name))
    return [first, *rest, *wrap(convention(model.settings), width, "muted"), Text()]
