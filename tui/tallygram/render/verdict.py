"""What the checker made of an answer."""

from typing import Any

from tallygram.render.layout import Lines, wrap
from tallygram.render.maths import inline
from tallygram.render.numbers import from_log10, signed
from tallygram.settings import flag
from tallygram.teach.answers import LOGARITHMS, PERPLEXITY, PROBABILITY
from tallygram.teach.checker import CONVENTION, CORRECT, SLIP, Verdict
from tallygram.teach.multiplying import factor_row, result
from tallygram.teach.page import maths

_HEADLINES = {
    CORRECT: ("✓ Correct.", "good"),
    CONVENTION: ("≠ Right under another convention.", "warning"),
    SLIP: ("✗ That looks like a slip.", "bad"),
}
_UNEXPLAINED = ("✗ No convention or usual slip gives that.", "bad")


def verdict_lines(verdict: Verdict, width: int, *, tells_answer: bool = True) -> Lines:
    """Without `tells_answer`, a wrong answer is explained, but the right one is kept back."""
    headline, style = _HEADLINES.get(verdict.kind, _UNEXPLAINED)
    if verdict.fitting and verdict.fitting.quantity != PROBABILITY:
        quantity = verdict.fitting.quantity
        headline = f"{headline[:-1]}, as {'the perplexity' if quantity == PERPLEXITY else f'{quantity} P'}."
    lines = wrap(headline, width, style, "  ")
    for number, match in enumerate(verdict.matches, 1):
        lines += wrap(f"{number}. {match.explanation}", width, "", "   ")
        if tells_answer:
            lines += wrap("\xa0" * 3 + " ".join(match.args), width, "muted", "   ")
    for slip in verdict.slips:
        lines += wrap("Or a slip: " * bool(verdict.matches) + slip.explanation, width)
    if (verdict.matches or verdict.slips) and any(claim.is_rough for claim in verdict.claims):
        lines += wrap("With so few figures, that may be chance. Give more.", width, "muted")
    if tells_answer:
        lines += wrap(_expected(verdict), width, "", "  ")
    if verdict.untried:
        names = ", ".join(map(flag, verdict.untried))
        lines += wrap(f"With so much text, not every change to these was tried: {names}.", width, "muted")
    return lines


def verdict_fields(verdict: Verdict) -> dict[str, Any]:
    score = verdict.score
    return {
        "exact": score.exact,
        "log10": score.log10,
        "perplexity": score.perplexity,
        "verdict": verdict.kind,
        "taken_as": verdict.fitting and verdict.fitting.quantity,
        "matches": [
            {"args": m.args, "exact": m.score.exact, "log10": m.score.log10, "explanation": m.explanation}
            for m in verdict.matches
        ],
        "slips": [{"name": slip.name, "explanation": slip.explanation} for slip in verdict.slips],
        "untried": list(map(flag, verdict.untried)),
    }


def _expected(verdict: Verdict) -> str:
    """The right answer in the form that was typed, after its factors if nothing explains the difference."""
    score = verdict.score
    if score.log10 is None:
        return "Here P is undefined."
    shows_factors = verdict.kind not in (CORRECT, CONVENTION) and len(score.factors) > 1
    factors = [" = ", *factor_row(score)] if shows_factors else []
    written = [inline(maths("P", *factors, *result(score)))]
    for quantity in dict.fromkeys(
        c.quantity for c in ([verdict.fitting] if verdict.fitting else verdict.claims)
    ):
        if quantity in LOGARITHMS:
            written.append(f"{quantity}\xa0P\xa0≈\xa0{signed(score.log10 * LOGARITHMS[quantity], 4)}")
        elif quantity == PERPLEXITY and score.factors:
            written.append(f"perplexity\xa0≈\xa0{from_log10(score.log10_perplexity)}")
    return ("" if verdict.fitting else "Here ") + ", ".join(written) + "."
