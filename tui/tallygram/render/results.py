"""The fields of each result, as the JSON output has them."""

from typing import Any

from tallygram.model.model import Model
from tallygram.model.perplexity import Perplexity
from tallygram.model.score import Factor, Score
from tallygram.render.convention import convention


def model_fields(model: Model) -> dict[str, Any]:
    return {
        "corpus": model.corpus.name,
        "read_as": model.corpus.kind,
        "notes": list(model.corpus.notes),
        "convention": convention(model.settings),
        "settings": model.settings.changes(),
        "tokens": model.counts.tokens,
        "types": model.counts.types,
        "sentences": model.corpus.sequence_count,
        "vocabulary": model.vocabulary.count,
    }


def factor_fields(factor: Factor) -> dict[str, Any]:
    value = factor.value.value
    return {
        "word": factor.word,
        "context": factor.context,
        "exact": factor.exact,
        "probability": None if value is None else float(value),
        "problem": factor.problem,
    }


def score_fields(score: Score) -> dict[str, Any]:
    return {
        "text": score.text,
        "tokens": score.tokens,
        "factors": [factor_fields(factor) for factor in score.factors],
        "exact": score.exact,
        "log10": score.log10,
        "perplexity": score.perplexity,
    }


def perplexity_fields(result: Perplexity) -> dict[str, Any]:
    names = ("perplexity", "log10", "predicted", "unknown", "zeros", "undefined")
    return {name: getattr(result, name) for name in names}
