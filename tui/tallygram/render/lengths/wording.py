"""The explorer's numbers and sentences."""

import math
from collections.abc import Sequence
from fractions import Fraction

from rich.text import Text

from tallygram.lengths.histogram import Histogram
from tallygram.lengths.laws import Law
from tallygram.lengths.quality import Gap, gaps
from tallygram.lengths.view import LengthsView
from tallygram.render.numbers import decimal, signed

CRITERIA = {
    "likelihood": "likelihood",
    "variation": "total variation",
    "squares": "least squares",
    "log-line": "log-count line",
}
FORMULAS = {
    "geometric": "dₗ = (1 − r) rˡ⁻¹",
    "poisson": "l − 1 is Poisson, with mean λ",
    "negative-binomial": "l − 1 is the number of heads before k tails, where P(heads) = q",
    "lognormal": "ln l is normal with mean μ and deviation σ, and l is rounded",
    "gamma": "dₗ is in proportion to lᵇ cˡ",
    "poisson-mixture": "a share w is Poisson with λ₁, and the rest with λ₂",
    "gamma-mixture": "a share w is gamma with b₁ and c₁, and the rest with b₂ and c₂",
}
_NUMBERS = ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")


def nouns(view: LengthsView) -> tuple[str, str]:
    """What has a length, and what it is counted in."""
    return ("word", "letter") if view.of == "words" else ("sentence", "word")


def joined(view: LengthsView, symbols: Sequence[str]) -> str:
    return ("" if view.of == "words" else " ").join(symbols)


def percent(share: float) -> str:
    return "<0.1%" if 0 < share < 0.0005 else f"{share:.1%}" if share else "0%"


def bits(loss: float) -> str:
    return signed(loss, 4 if loss < 9.9999 else 2 if loss < 999 else 0)


def parameter(value: float) -> str:
    """About four figures, and enough more that a value just below 1 is not shown as 1."""
    if 0.99 < value < 1:
        return f"{value:.{2 - math.floor(math.log10(1 - value))}f}".rstrip("0")
    if value and not 0.01 <= abs(value) < 1e6:
        return f"{value:.3g}".replace("-", "−")
    return signed(value, 3 if abs(value) < 10 else 2 if abs(value) < 1000 else 0)


def exactly(value: Fraction, room: int, *, as_fraction: bool = False) -> str:
    """A decimal or a fraction if one is exact and fits in `room`; otherwise a rounded decimal after ≈."""
    forms = []
    if value.denominator < 10**room:
        forms.append(str(value))
        places = next((n for n in range(1, room) if (value * 10**n).denominator == 1), 0)
        if places and value.denominator > 1:
            whole, part = divmod(int(value * 10**places), 10**places)
            forms.insert(as_fraction, f"{whole}.{part:0{places}}")
    return next((form for form in forms if len(form) <= room), rounded(value, room))


def rounded(value: Fraction, room: int) -> str:
    forms = [f"≈{decimal(value, figures)}".replace("\xa0", "") for figures in (5, 4, 3, 2)]
    return next((form for form in forms if len(form) <= room), forms[-1])


def reads_as_fraction(r: Fraction) -> bool:
    """Halves and thirds are worked in fractions; tenths and hundredths in decimals."""
    return r.denominator % 5 != 0


def equals(text: str) -> str:
    """Put = before an exact value; a rounded one has its own sign."""
    return f"≈\xa0{text[1:]}" if text.startswith("≈") else f"=\xa0{text}"


def failure(law: Law, histogram: Histogram, view: LengthsView, *, brief: bool = False) -> str:
    """Where the law is furthest from the data, as a sentence."""
    worst, opposite = gaps(law, histogram)
    subject = "It" if brief else f"The {law.name} law"
    if abs(worst.expected - worst.observed) < 5e-4:
        return f"{subject} is within 0.05% of the data at every length."
    sentence = f"{subject} {_missed(worst, view)}."
    if brief or percent(opposite.expected) == percent(opposite.observed):
        return sentence
    return f"{sentence} It {_missed(opposite, view)}."


def _missed(gap: Gap, view: LengthsView) -> str:
    thing, unit = nouns(view)
    length = _NUMBERS[gap.length - 1] if gap.length <= len(_NUMBERS) else f"{gap.length:,}"
    found = percent(gap.observed) if gap.observed else "none"
    return f"expects {percent(gap.expected)} {length}-{unit} {thing}s and finds {found}"


def widest(width: int, *choices: Text | str) -> Text:
    """The first of several wordings that fits, or else the last."""
    texts: Sequence[Text] = [Text(choice) if isinstance(choice, str) else choice for choice in choices]
    return next((text for text in texts if text.cell_len <= width), texts[-1])
