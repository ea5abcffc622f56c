"""Typed arithmetic, worked out as a range: a decimal stands for all that would round to it."""

import itertools
import operator
import re
from collections.abc import Callable
from decimal import MAX_EMAX, MIN_EMIN, Context, Decimal, Underflow, localcontext
from typing import NamedTuple

# Decimals, as the probability of a long text is far below the smallest float.
PRECISE = Context(prec=120, Emin=MIN_EMIN, Emax=MAX_EMAX)
PRECISE.traps[Underflow] = True

_TOKEN = re.compile(r"(?:\d+\.?\d*|\.\d+)(?:e[+-]?\d+)?|\S")
_OPERATIONS = {"+": operator.add, "-": operator.sub, "*": operator.mul, "/": operator.truediv}


class Range(NamedTuple):
    low: Decimal
    high: Decimal


def evaluate(text: str, *, rounds_wholes: bool = False) -> Range:
    """Read + - * / ^, brackets and e. Raises ValueError or ArithmeticError for anything else."""
    tokens = _TOKEN.findall(text)
    with localcontext(PRECISE):
        if rounds_wholes and re.fullmatch(r"[+-]?\d+", text):
            return _around(Decimal(text))
        parser = _Parser(tokens)
        try:
            value = parser.sum()
        except RecursionError:
            raise ValueError(text) from None
    if parser.place < len(tokens) or not all(end.is_finite() for end in value):
        raise ValueError(text)
    return value


def _around(number: Decimal) -> Range:
    """Zero is no rounding of anything."""
    half = Decimal(5).scaleb(int(number.as_tuple().exponent) - 1) if number else 0
    return Range(number - half, number + half)


def _combined(operation: Callable[[Decimal, Decimal], Decimal], left: Range, right: Range) -> Range:
    ends = [operation(a, b) for a, b in itertools.product(set(left), set(right))]
    return Range(min(ends), max(ends))


class _Parser:
    def __init__(self, tokens: list[str]) -> None:
        self.tokens, self.place = tokens, 0
        # A k of 0.5, or the 2.5 of 2.5/8.5, was not rounded.
        self._has_fractions = "/" in tokens
        self._is_compound = any(token in "+*" for token in tokens[1:])

    def sum(self) -> Range:
        return self._chain(("+", "-"), self._product)

    def _product(self) -> Range:
        return self._chain(("*", "/"), self._signed)

    def _chain(self, signs: tuple[str, ...], operand: Callable[[], Range]) -> Range:
        value = operand()
        while sign := self._take(*signs):
            right = operand()
            if sign == "/" and right.low <= 0 <= right.high:
                raise ZeroDivisionError
            value = _combined(_OPERATIONS[sign], value, right)
        return value

    def _signed(self) -> Range:
        if self._take("+", "-") == "-":
            low, high = self._signed()
            return Range(-high, -low)
        base = self._atom()
        return _combined(operator.pow, base, self._signed()) if self._take("^") else base

    def _atom(self) -> Range:
        if self._take("("):
            value = self.sum()
            if self._take(")"):
                return value
        elif self._take("e"):
            return Range(Decimal(1).exp(), Decimal(1).exp())
        elif self.place < len(self.tokens):
            self.place += 1
            return self._number(self.tokens[self.place - 1])
        raise ValueError(self.tokens)

    def _number(self, token: str) -> Range:
        number = +Decimal(token)
        is_round = self._is_compound and len(number.as_tuple().digits) == 1
        return (
            Range(number, number) if token.isdigit() or self._has_fractions or is_round else _around(number)
        )

    def _take(self, *wanted: str) -> str:
        if self.place < len(self.tokens) and self.tokens[self.place] in wanted:
            self.place += 1
            return self.tokens[self.place - 1]
        return ""
