"""The convention in words, as the top line and every answer state it."""

from tallygram.settings import Settings
from tallygram.settings.values import ORDER_NAMES

ESTIMATORS = {
    "mle": "MLE",
    "add-k": "add-k",
    "interpolation": "interpolation",
    "absolute": "absolute discounting",
    "witten-bell": "Witten-Bell",
    "kneser-ney": "Kneser-Ney",
    "modified-kneser-ney": "modified Kneser-Ney",
    "discount-backoff": "discount backoff",
    "good-turing": "Good-Turing",
    "stupid-backoff": "stupid backoff",
}

_PUNCTUATION = {"drop": "no punctuation", "keep": "punctuation kept", "attached": "punctuation attached"}
# What each of the rarer switches says when it is not at its default.
_RARE = {
    "sentences": "sentences by {}",
    "vocab_adds": "V adds {}",
    "vocab_size": "V = {}",
    "min_count": "min count {}",
    "count_start": "<s> counted",
    "first_word": "first word skipped",
    "context_total": "raw totals",
    "padding": "full padding",
    "base": "unigram base",
}


def estimator_name(settings: Settings) -> str:
    name = ESTIMATORS[settings.smoothing]
    if settings.smoothing == "add-k":
        return "add-one" if settings.k == 1 else f"add-k, k = {settings.k}"
    if settings.smoothing in ("absolute", "kneser-ney", "discount-backoff"):
        return f"{name}, d = {settings.discount}"
    if settings.smoothing == "interpolation" and settings.weights:
        return f"{name} {settings.written('weights')}"
    return name


def convention_parts(settings: Settings) -> list[str]:
    markers = " ".join(["<s>"] * bool(settings.starts) + ["</s>"] * bool(settings.ends))
    return [
        "lowercase" if settings.case == "lower" else "case kept",
        _PUNCTUATION[settings.punctuation],
        *(["letters"] if settings.unit == "letter" else []),
        markers or "no markers",
        ORDER_NAMES[settings.n],
        estimator_name(settings),
        *(_RARE[name].format(value) for name, value in settings.changes().items() if name in _RARE),
    ]


def convention(settings: Settings) -> str:
    return " · ".join(convention_parts(settings))
