"""An answer as people write it, and what it claims."""

import math
import re
import unicodedata
from dataclasses import dataclass
from decimal import Decimal

from tallygram.errors import InputError, quoted
from tallygram.model.score import MAX_DIGITS, Score
from tallygram.teach.arithmetic import PRECISE, Range, evaluate

PROBABILITY, PERPLEXITY = "probability", "perplexity"
# Each logarithm, and what turns one in base 10 into it.
LOGARITHMS = {"log₁₀": 1.0, "log₂": math.log2(10), "ln": math.log(10)}

_LONGEST, _MOST_POWERS = 2 * MAX_DIGITS + 100, 60
_FLOAT_ERROR = 1e-12
_SIGNS = str.maketrans("−–—×✕·⋅÷⁄∕{[}]٫≈≃~:", "---****///(()).====", "$")
_LABEL = re.compile(
    r"(?P<minus>-\s*(?=l))?(?:(?P<ln>ln|log_?e)|(?P<two>log_?\(?2\)?(?![\d.,]))|(?P<ten>log_?\(?10\)?(?![\d.,]))"
    r"|(?P<log>log)|(?P<pp>perplexity|ppl?)|(?P<p>probability|p))"
)
_LABELLED = {
    "ln": ("ln",),
    "two": ("log₂",),
    "ten": ("log₁₀",),
    "log": tuple(LOGARITHMS),
    "pp": (PERPLEXITY,),
    "p": (PROBABILITY,),
}
_UNITS = {"bits": "log₂", "nats": "ln"}
_GROUPED = re.compile(r"(?<![\d.,])[1-9]\d{0,2}(,\d{2,3})*,\d{3}(?![\d,])")


@dataclass(frozen=True)
class Claim:
    """That a quantity lies from `low` to `high`."""

    quantity: str
    low: Decimal
    high: Decimal

    def fits(self, score: Score) -> bool:
        if score.log10 is None:
            return False
        if self.quantity in LOGARITHMS:
            return _within(score.log10 * LOGARITHMS[self.quantity], float(self.low), float(self.high))
        if self.quantity == PERPLEXITY:
            return bool(score.factors) and self.holds_antilog(score.log10_perplexity)
        if not self.holds_antilog(score.log10):
            return False
        if not score.exact:
            return True
        exact = PRECISE.divide(*score.exact.as_integer_ratio())
        slack = exact.scaleb(10 - PRECISE.prec, PRECISE)
        return PRECISE.subtract(self.low, slack) <= exact <= PRECISE.add(self.high, slack)

    @property
    def is_rough(self) -> bool:
        """Whether it has so few figures that something may fit by chance."""
        return abs(_log10(self.high.copy_abs()) - _log10(self.low.copy_abs())) > 0.006

    def holds_antilog(self, logarithm: float) -> bool:
        return self.high >= 0 and _within(logarithm, _log10(self.low), _log10(self.high))


def read_answer(text: str) -> tuple[Claim, ...]:
    """All that the answer may mean. Unlabelled, one below 0 is a logarithm, and one above 1 a perplexity."""
    try:
        if len(text) > _LONGEST or text.count("^") > _MOST_POWERS:
            raise ValueError(text)
        *before, last = _tidied(text).split("=")
        label = _LABEL.match((before or [last])[0].strip())
        if label and not before:
            last = last.strip()[label.end() :]
            # In log(1/54), what is typed is the probability.
            label = None if last.lstrip().startswith("(") and label.lastgroup != "pp" else label
        return tuple(claim for spelling in _spellings(last) for claim in _claims(spelling, label))
    except ZeroDivisionError:
        raise InputError(f"The answer {quoted(text)} divides by 0. Check its denominator.") from None
    except (ValueError, ArithmeticError):
        raise InputError(
            f"The answer {quoted(text)} is not a number. "
            "Write it like 4/216, 0.0185, 1.85e-2, 1.85%, log2 = -5.75 or PP = 3.78."
        ) from None


def without_perplexity(claims: tuple[Claim, ...]) -> tuple[Claim, ...]:
    """For a question that only a probability, or its logarithm, can answer."""
    return tuple(claim for claim in claims if claim.quantity != PERPLEXITY)


def as_perplexity(claims: tuple[Claim, ...]) -> tuple[Claim, ...]:
    """For a question that asks for nothing else."""
    stated = tuple(claim for claim in claims if claim.quantity == PERPLEXITY)
    return stated or tuple(Claim(PERPLEXITY, c.low, c.high) for c in claims if c.quantity == PROBABILITY)


def _claims(text: str, label: re.Match[str] | None) -> list[Claim]:
    if text.endswith("%"):
        low, high = evaluate(text[:-1], rounds_wholes=text != "100%")
        return [Claim(PROBABILITY, low.scaleb(-2, PRECISE), high.scaleb(-2, PRECISE))]
    if (unit := text[-4:]) in _UNITS:
        value = evaluate(text[:-4], rounds_wholes=True)
        return [Claim(_UNITS[unit], *(_negated(value) if value.high > 0 else value))]
    infinite = re.fullmatch("(-?)(inf|infinity|∞)", text)
    value = rounded = Range(*[Decimal(infinite[1] + "inf")] * 2) if infinite else evaluate(text)
    if not infinite:
        # A bare 4 would pass for too many things.
        rounded = evaluate(text, rounds_wholes=bool(label) or value.high.copy_abs() >= 10)
    if label:
        quantities = _LABELLED[label.lastgroup or ""]
        rounded = _negated(rounded) if label["minus"] else rounded
    elif value.high < 0:
        quantities = tuple(LOGARITHMS)
    else:
        quantities = (PERPLEXITY, PROBABILITY) if value.low > 1 else (PROBABILITY,)
    return [Claim(quantity, *(value if quantity == PROBABILITY else rounded)) for quantity in quantities]


def _tidied(text: str) -> str:
    text = re.sub("[⁺⁻]?[⁰¹²³⁴-⁹]+", r"^(\g<0>)", text)
    text = re.sub("[¼-¾⅐-⅞]", r"(\g<0>)", text)
    text = re.sub(r"\\d?frac\{(.*?)\}\{(.*?)\}", r"((\1)/(\2))", text)
    text = re.sub(r"\d", lambda digit: str(int(digit[0])), unicodedata.normalize("NFKC", text))
    text = re.sub(r"\*\*", "^", text.lower().translate(_SIGNS).replace("\\approx", "="))
    return re.sub(r"\\times|\\cdot|(?<![a-z])x(?![a-z])|(?<=\))\s*(?=\()", "*", text)


def _spellings(text: str) -> list[str]:
    """Without spaces or commas. In 3,780 alone, the comma may be a point or part the thousands."""
    text = re.sub(r"(?<=\d) (?=\d{3}\b)", "", text.strip().rstrip(".।"))
    if re.search(r"[\d.]\s+[\d.]", text):
        raise ValueError(text)
    text = "".join(text.split())
    grouped = _GROUPED.sub(lambda number: number[0].replace(",", ""), text)
    is_grouping = re.search(r"[/.]|,\d+,", text)
    spellings = [grouped] if is_grouping else [text, grouped] if _GROUPED.fullmatch(text) else [text]
    scientific = re.compile(r"(?<![\d./^])([\d.]+)\*10\^(?:\(([+-]?\d+)\)|([+-]?\d+)(?![\d.]))")
    return [scientific.sub(r"\1e\2\3", spelling.replace(",", ".")) for spelling in spellings]


def _negated(value: Range) -> Range:
    return Range(value.high.copy_negate(), value.low.copy_negate())


def _log10(number: Decimal) -> float:
    if number <= 0 or number.is_infinite():
        return math.inf if number > 0 else -math.inf
    return number.adjusted() + math.log10(number.scaleb(-number.adjusted(), PRECISE))


def _within(value: float, low: float, high: float) -> bool:
    if math.isinf(value):
        return value == low == high
    slack = _FLOAT_ERROR * max(abs(value), 1)
    return low - slack <= value <= high + slack
