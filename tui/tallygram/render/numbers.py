"""Numbers and working as people write them."""

import math
from fractions import Fraction

from tallygram.model.worked import Worked, log10

_SUPERSCRIPTS = str.maketrans("-0123456789", "⁻⁰¹²³⁴⁵⁶⁷⁸⁹")
_BINDING = {"+": 1, "−": 1, "×": 2, "/": 2, "^": 3}
_ATOM = 4


def superscript(number: int) -> str:
    return str(number).translate(_SUPERSCRIPTS)


def signed(value: float, places: int = 3) -> str:
    """A fixed-point number with a true minus sign."""
    return ("∞" if value > 0 else "−∞") if math.isinf(value) else f"{value:z.{places}f}".replace("-", "−")


def from_log10(logarithm: float, figures: int = 5) -> str:
    """The number with this logarithm, however small: 0.018519 or 1.2 × 10⁻³⁶⁰."""
    if math.isinf(logarithm):
        return "0" if logarithm < 0 else "∞"
    if -4 <= logarithm < figures:
        return f"{10**logarithm:.{figures}g}"
    exponent = math.floor(logarithm)
    mantissa, _, carry = f"{10 ** (logarithm - exponent):.{figures - 1}e}".partition("e")
    digits = mantissa.rstrip("0").rstrip(".") if "." in mantissa else mantissa
    return f"{digits}\xa0×\xa010{superscript(exponent + int(carry))}"


def decimal(value: Fraction | float, figures: int = 5) -> str:
    return ("−" if value < 0 else "") + from_log10(log10(abs(Fraction(value))), figures)


def equals_decimal(value: Fraction, figures: int = 5) -> str:
    """`= 0.09375` where the decimal is exact, and `≈ 0.018519` where it is rounded."""
    scale = figures - 1 - math.floor(log10(abs(value))) if value else 0
    sign = "=" if (value * Fraction(10) ** scale).denominator == 1 else "≈"
    return f"{sign}\xa0{decimal(value, figures)}"


def ratio(numerator: int, denominator: int) -> str:
    return str(numerator) if denominator == 1 else f"{numerator}/{denominator}"


def value_of(number: Worked) -> str:
    """The value alone: an unreduced fraction, or a decimal if it is inexact or too long to read."""
    if number.value is None:
        return "undefined"
    if not number.is_exact or max(number.unreduced) > 10**60:
        return decimal(number.value)
    return ratio(*number.unreduced)


class Notation:
    """How working is spelled on one line of plain text. LaTeX spells it otherwise."""

    def name(self, symbol: str) -> str:
        return symbol

    def own(self, text: str) -> str:
        """Figures and signs, as opposed to names, which hold users' text."""
        return text

    def bracketed(self, text: str) -> str:
        return f"({text})"

    def stacked(self, above: str, below: str) -> str | None:
        """A fraction that needs no brackets, if the notation has one."""
        return None


PLAIN = Notation()


def expression(number: Worked, *, symbols: bool = False, notation: Notation = PLAIN) -> str:
    """One step of working: `(2 + 1)/(6 + 5)` or, in symbols, `(c + k)/(T + k × V)`."""
    return _written(number.operands[0] if number.operation == "=" else number, symbols, notation)[0]


def written_value(number: Worked, notation: Notation = PLAIN) -> str:
    text = value_of(number)
    above, slash, below = text.partition("/")
    return (slash and notation.stacked(above, below)) or notation.own(text)


def _written(number: Worked, symbols: bool, notation: Notation) -> tuple[str, int]:
    """Return the text and how tightly it binds."""
    if symbols and number.symbol:
        return notation.name(number.symbol), _ATOM
    if number.operation in ("", "="):
        text = value_of(number)
        return written_value(number, notation), _BINDING["/"] if "/" in text or "×" in text else _ATOM
    first, second = number.operands
    operation, binding = number.operation, _BINDING[number.operation]
    if operation == "×" and not symbols and first.symbol == "k" and first.value == 1:
        return _written(second, symbols, notation)
    left, left_binding = _written(first, symbols, notation)
    right, right_binding = _written(second, symbols, notation)
    if operation == "/" and (fraction := notation.stacked(left, right)):
        return fraction, binding
    if left_binding < binding or (operation in "/^" and left_binding < _ATOM):
        left = notation.bracketed(left)
    if right_binding < binding or (operation in "−/^" and right_binding == binding):
        right = notation.bracketed(right)
    if operation == "^" and right.isdigit():
        return left + notation.own(superscript(int(right))), binding
    return left + notation.own(operation if operation in "/^" else f" {operation} ") + right, binding


def sides(number: Worked, notation: Notation = PLAIN) -> list[str]:
    """A named step up to its unreduced value: `P(tea)`, `c/N`, `2/6`, with nothing said twice."""
    steps = (expression(number, symbols=symbols, notation=notation) for symbols in (True, False))
    written = [notation.name(number.symbol), *steps, written_value(number, notation)]
    return list(dict.fromkeys(filter(None, written)))


def equation(number: Worked) -> str:
    """A named step in full: `P(tea) = c/N = 2/6 = 1/3 ≈ 0.33333`, with nothing said twice."""
    written, ending = sides(number), ""
    if number.value is not None and number.is_exact and max(number.unreduced) <= 10**60:
        written.append(str(number.value))
        ending = f" {equals_decimal(number.value)}" if number.value.denominator > 1 else ""
    return " = ".join(dict.fromkeys(written)) + ending


def short_decimal(value: float, width: int = 6) -> str:
    """A probability in a column of this width: 0.0185, or 3.8e-5 where that says more."""
    if not value or value >= 10.0 ** (3 - width):
        return f"{value:.{width - 2}f}"[:width]
    mantissa, _, exponent = f"{value:.{width - 5 - (value < 1e-9)}e}".partition("e")
    return f"{mantissa}e{int(exponent)}"


def figure(value: float | None) -> str:
    """A perplexity: 3.78, 1,204.5, ∞ or undefined."""
    if value is None:
        return "undefined"
    return (
        "∞"
        if math.isinf(value)
        else decimal(value, 3)
        if value >= 1e7
        else f"{value:,.{1 if value >= 1000 else 2}f}"
    )
