"""An exact number that remembers how it was made.

A formula written over plain arithmetic runs on these and on arrays alike, so the working shown is
the computation itself.
"""

from __future__ import annotations

import math
import operator
from collections.abc import Iterator
from fractions import Fraction
from typing import TYPE_CHECKING, Any, TypeAlias, TypeVar

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

Floats: TypeAlias = "NDArray[np.float64]"
N = TypeVar("N", "Worked", "Floats")

_OPERATIONS = {
    "+": operator.add,
    "−": operator.sub,
    "×": operator.mul,
    "/": operator.truediv,
    "^": operator.pow,
}


class Worked:
    """A fraction, or None where it is undefined, with the operation that gave it.

    `symbol` stands for it in formulas, and `meaning` says in words what it is. `is_exact` is false
    for anything that rests on a fitted float.
    """

    __slots__ = ("is_exact", "meaning", "operands", "operation", "symbol", "value")

    def __init__(self, value: Fraction | float | None, symbol: str = "", meaning: str = "") -> None:
        self.value = value if value is None or type(value) is Fraction else Fraction(value)
        self.symbol = symbol
        self.meaning = meaning
        self.operation = ""
        self.operands: tuple[Worked, ...] = ()
        self.is_exact = not isinstance(value, float)

    def __repr__(self) -> str:
        return f"Worked({self.value})"

    def __add__(self, other: Worked | int) -> Worked:
        return _combine(self, "+", other)

    def __radd__(self, other: int) -> Worked:
        return _combine(other, "+", self)

    def __sub__(self, other: Worked | int) -> Worked:
        return _combine(self, "−", other)

    def __rsub__(self, other: int) -> Worked:
        return _combine(other, "−", self)

    def __mul__(self, other: Worked | int) -> Worked:
        return _combine(self, "×", other)

    def __rmul__(self, other: int) -> Worked:
        return _combine(other, "×", self)

    def __truediv__(self, other: Worked | int) -> Worked:
        return _combine(self, "/", other)

    def __rtruediv__(self, other: int) -> Worked:
        return _combine(other, "/", self)

    def __pow__(self, other: Worked | int) -> Worked:
        """Raise to a whole power."""
        return _combine(self, "^", other)

    def __gt__(self, other: Worked | int) -> bool:
        limit = other.value if isinstance(other, Worked) else other
        return self.value is not None and limit is not None and self.value > limit

    @property
    def unreduced(self) -> tuple[int, int]:
        """Numerator and denominator as one would write them: 2/6, not 1/3."""
        if self.operation == "=":
            return self.operands[0].unreduced
        if self.operation == "/":
            above, below = (operand.value for operand in self.operands)
            if above is not None and below is not None and above.denominator == below.denominator == 1:
                return above.numerator, below.numerator
        return (0, 0) if self.value is None else self.value.as_integer_ratio()

    def parts(self) -> Iterator[Worked]:
        """Yield each named quantity that this rests on, once, and before any that uses it."""
        visited: set[int] = set()

        def visit(number: Worked) -> Iterator[Worked]:
            if id(number) not in visited:
                visited.add(id(number))
                for operand in number.operands:
                    yield from visit(operand)
                if number.symbol:
                    yield number

        return visit(self)


def _combine(left: Worked | int, operation: str, right: Worked | int) -> Worked:
    first = left if isinstance(left, Worked) else Worked(left)
    second = right if isinstance(right, Worked) else Worked(right)
    if first.value is None or second.value is None or (operation == "/" and not second.value):
        result = Worked(None)
    else:
        result = Worked(_OPERATIONS[operation](first.value, second.value))
    result.operation, result.operands = operation, (first, second)
    result.is_exact = first.is_exact and second.is_exact
    return result


def named(symbol: str, number: N, meaning: str = "") -> N:
    """Give a result its own line in the working. Arrays pass through."""
    if not isinstance(number, Worked):
        return number
    step = Worked(number.value, symbol, meaning)
    step.operation, step.operands, step.is_exact = "=", (number,), number.is_exact
    return step


def choose(condition: Any, chosen: N, otherwise: N | int) -> N:
    """The `if` of a formula, for one exact number or a whole array."""
    if isinstance(chosen, Worked):
        picked = chosen if condition else otherwise
        return picked if isinstance(picked, Worked) else Worked(picked)
    import numpy as np  # Here, so that the app can paint its first frame without it.

    return np.where(condition, chosen, otherwise)


def log10(value: Fraction) -> float:
    """The logarithm of a fraction of any size; minus infinity for 0."""
    if not value:
        return -math.inf
    if 1e-300 < value < 1e300:
        return math.log10(value)
    return math.log10(value.numerator) - math.log10(value.denominator)
