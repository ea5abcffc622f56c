"""Each estimator as a model answer states it: its formula, and why that is a fair thing to do."""

from dataclasses import dataclass

from tallygram.model.model import Model
from tallygram.settings import Settings
from tallygram.settings.values import ORDER_NAMES
from tallygram.teach.page import Block, formula, say

_LOWER = "P′ is the same estimate with one symbol less of context"


@dataclass(frozen=True)
class _Method:
    """In `right`, $c is the count, $T the total of its context and $F the context's different followers."""

    name: str
    right: str
    why: str


_METHODS = {
    "mle": _Method(
        "no smoothing",
        "{$c}/{$T}",
        "Relative frequency is the estimate that makes the corpus likeliest (MLE).",
    ),
    "add-k": _Method(
        "add-k smoothing",
        "{$c + k}/{$T + k × V}",
        "Each of the V counts grows by k, so their total grows by k × V, and no estimate is 0.",
    ),
    "interpolation": _Method(
        "linear interpolation",
        "Σ λₙ × MLEₙ",
        "Each order's MLE has a weight, as does 1/V. An order whose context was never seen drops out, "
        "and the other weights are scaled up to sum to 1.",
    ),
    "absolute": _Method(
        "absolute discounting",
        "{max($c − d, 0)}/{$T} + {d × $F}/{$T} × P′",
        f"Each of the F counts above 0 gives up d, and what is freed is shared out by P′. {_LOWER}.",
    ),
    "witten-bell": _Method(
        "Witten-Bell smoothing",
        "{$c + $F × P′}/{$T + $F}",
        f"Something new turned up F times so far, so F more events are left to P′. {_LOWER}.",
    ),
    "kneser-ney": _Method(
        "Kneser-Ney smoothing",
        "{max($c − d, 0)}/{$T} + {d × $F}/{$T} × P′",
        f"Each of the F counts above 0 gives up d, and what is freed is shared out by P′. {_LOWER}, "
        "which counts L, the different left neighbours, in place of occurrences.",
    ),
    "modified-kneser-ney": _Method(
        "modified Kneser-Ney smoothing",
        "{$c − D}/{$T} + λ × P′",
        "The discount D is one amount for a count of 1, another for 2 and a third for more. What is freed "
        f"is shared out by P′. {_LOWER}, which counts L, the different left neighbours.",
    ),
    "discount-backoff": _Method(
        "discount backoff",
        "{$c − d}/{$T}",
        "That holds for what was seen. The mass that is freed goes to the unseen alone, in proportion to "
        f"P′; with nothing unseen, nothing is taken. {_LOWER}.",
    ),
    "good-turing": _Method(
        "Good-Turing counts",
        "{c*}/{$T},  c* = (c + 1) × {n(c + 1)}/{n(c)}",
        "A count c is revised from how many symbols have it, n(c), and stays as it is if none has c + 1. "
        "The unseen share the mass of those seen once. In this form the estimates need not sum to 1.",
    ),
    "stupid-backoff": _Method(
        "stupid backoff",
        "{$c}/{$T}",
        f"That holds for what was seen. Anything else gets 0.4 × P′. {_LOWER}. "
        "The results do not sum to 1: they are scores, not probabilities.",
    ),
}


def model_phrase(settings: Settings) -> str:
    """A bigram model with add-one smoothing."""
    method = _METHODS[settings.smoothing].name
    if settings.smoothing == "add-k":
        method = "add-one smoothing" if settings.k == 1 else f"{method} (k = {settings.k})"
    elif " d" in _METHODS[settings.smoothing].right:
        method += f" (d = {settings.discount})"
    letters = " of letters" if settings.unit == "letter" else ""
    return f"a {ORDER_NAMES[settings.n]} model{letters} with {method}"


def estimator_formula(model: Model, order: int) -> list[Block]:
    """The formula for one factor that has `order` − 1 symbols of context."""
    if model.corpus.kind == "probabilities":
        return [say("The table gives each factor, so nothing has to be estimated.")]
    method = _METHODS[model.settings.smoothing]
    left, *names = ("P(w)", "C(w)", "N", "F") if order == 1 else ("P(w | h)", "C(h w)", "C(h)", "F(h)")
    right = method.right
    for letter, name in zip("cTF", names, strict=True):
        right = right.replace("$" + letter, name)
    return [formula(f"{left} = {right}"), say(method.why)]


def chain_formula(settings: Settings, has_law: bool) -> list[Block]:
    """How the factors make the whole."""
    unit, before = settings.unit, settings.n - 1
    if before:
        factors = "P(w₁ | h₁) × … × P(wₘ | hₘ)"
        context = f"the {unit}" if before == 1 else f"the {before} {unit}s"
        why = f"Each {unit} is taken to depend only on its context h: {context} before it."
    else:
        factors = "P(w₁) × … × P(wₘ)"
        why = f"A unigram model draws each {unit} by itself, so the factors multiply, in any order."
    if has_law:
        factors += " × dₘ"
        why += (
            " Those factors sum to 1 over the strings of each single length m. "
            "The length law dₘ shares one unit of probability among all the lengths."
        )
    return [formula(f"P(w₁ … wₘ) = {factors}"), say(why)]
