"""Model answers: a sentence's probability, a conditional and a perplexity."""

import math
from dataclasses import replace

from tallygram.lengths.laws import Law
from tallygram.model.model import Model
from tallygram.model.score import Factor, Score
from tallygram.model.worked import Worked
from tallygram.teach.estimating import estimating_steps, trouble
from tallygram.teach.formulas import chain_formula, estimator_formula, model_phrase
from tallygram.teach.given import given, small_sequences
from tallygram.teach.multiplying import alone, length_steps, perplexity_steps, product_steps, result
from tallygram.teach.page import Antilog, Maths, Name, Paragraph, Solution, formula, maths, say
from tallygram.teach.wording import cited, shortened


def sentence_solution(model: Model, score: Score) -> Solution:
    """The probability of a sentence or, if the score has a length law, of a string under that law."""
    model = model.for_law(score.law)
    settings, sequences = model.settings, small_sequences(model)
    name = Name(f"P({shortened(score.tokens, '' if settings.unit == 'letter' else ' ')})")
    law_given, law_formula = _law(score.law) if isinstance(score.law, Law) else ([], [])
    under = " under the length law" if score.law else ""
    return Solution(
        say(f"{_task(model)} find the probability of {cited(score.text)}{under}."),
        (*given(model, sequences), *law_given),
        say(maths(name), "."),
        (*chain_formula(settings, bool(score.law)), *estimator_formula(model, settings.n), *law_formula),
        (
            *estimating_steps(model, score.factors, sequences, score.culprit),
            *length_steps(score),
            *product_steps(score, settings.unit),
        ),
        _answer(model, score, name),
    )


def perplexity_solution(model: Model, score: Score) -> Solution:
    probability = sentence_solution(model, score)
    why = (
        "Perplexity is 1/P for each of the M factors, on a geometric average, so texts of any length compare."
    )
    if score.perplexity is None or score.log10 is None:
        verdict = say("The perplexity is undefined.", role="warning")
    elif math.isinf(score.log10):
        verdict = say("The perplexity is infinite, as the probability is 0.", role="answer")
    else:
        verdict = say(maths("PP ≈ ", Antilog(score.log10_perplexity)), role="answer")
    return replace(
        probability,
        question=say(f"{_task(model)} find the perplexity of {cited(score.text)}."),
        to_find=say("The perplexity PP, by way of ", *probability.to_find.parts),
        formula=(formula("PP = P^{−1/M}"), say(why), *probability.formula),
        steps=(*probability.steps, *perplexity_steps(score, model.settings.unit)),
        answer=(verdict, *probability.answer[1:]),
    )


def conditional_solution(model: Model, factor: Factor) -> Solution:
    score, sequences = alone(factor), small_sequences(model)
    name = Name(factor.value.symbol)
    after = f" after “{shortened(factor.context)}”" if factor.context else ""
    return Solution(
        say(f"{_task(model)} find the probability of “{shortened([factor.word])}”{after}."),
        tuple(given(model, sequences)),
        say(maths(name), "."),
        tuple(estimator_formula(model, len(factor.gram))),
        tuple(estimating_steps(model, score.factors, sequences, score.culprit)),
        _answer(model, score, name),
    )


def _task(model: Model) -> str:
    if model.corpus.kind == "probabilities":
        return "From the table of probabilities,"
    return f"Train {model_phrase(model.settings)}, and"


def _law(law: Law) -> tuple[list[Paragraph], list[Maths]]:
    """What the question gives of a length law, and its formula."""
    if law.r is not None:
        stated = say("Lengths follow the geometric law with ", maths("r = ", Worked(law.r)), ".")
        return [stated], [formula("dₘ = (1 − r) × r^{m − 1}")]
    values = ", ".join(f"{name} = {value:.5g}" for name, value in law.parameters.items())
    return [say(f"Lengths follow the {law.name} law with {values}.")], []


def _answer(model: Model, score: Score, name: Name) -> tuple[Paragraph, ...]:
    reasons = [trouble(model, score.culprit)] if score.culprit else []
    if score.log10 is None:
        return say(maths(name), " has no value.", role="warning"), *reasons
    return say(maths(name, *result(score)), role="answer"), *reasons
