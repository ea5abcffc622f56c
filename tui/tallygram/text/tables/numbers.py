"""Counts and probabilities as they are written. A reader's ValueError holds the advice for the user."""

import re
from decimal import Decimal
from fractions import Fraction

MAX_TOTAL = 10**18
MAX_LENGTH = 100_000

_SEPARATORS = "[,. '’_\u00a0\u2009\u202f]"
# Thousands, or lakhs and crores, with the same separator throughout.
_GROUPED = re.compile(
    rf"(?!0)\d{{1,3}}({_SEPARATORS})(?:(?:\d{{3}}\1)*|(?:\d{{2}}\1)*)\d{{3}}(?:(?!\1)[.,]0+)?"
)
_WHOLE = re.compile(r"\+?(\d{1,30})(?:[.,]0{1,30})?")
_EXPONENT = re.compile(r"\d(?:\.\d{1,30})?[eE]\+\d\d?")
_DECIMAL = r"(?:\d{1,30}(?:[.,]\d{1,400})?|\.\d{1,400})(?:[eE][+-]?[0-3]?\d?\d)?"
_PROBABILITY = re.compile(rf"(?P<top>{_DECIMAL}) ?(?:(?P<percent>%)|/ ?(?P<bottom>{_DECIMAL}))?(?: ?[=≈].*)?")
_NUMBER = re.compile(
    rf"[-−+]?\.?\d+(?:{_SEPARATORS}\d+)*(?:[eE][+-]?\d+)?(?: ?%| ?/ ?\d+)?(?: ?[=≈] ?[\d./]+)?"
)


def is_number(cell: str) -> bool:
    return _NUMBER.fullmatch(cell) is not None


def is_whole(cell: str) -> bool:
    """Whether a cell is meant as a count, though it may be negative, too large or ambiguous."""
    cell = cell.lstrip("-−")
    return bool(_WHOLE.fullmatch(cell) or _GROUPED.fullmatch(cell) or _EXPONENT.fullmatch(cell))


def are_probabilities(cells: list[str]) -> bool:
    """Whether more cells can only be probabilities than cannot be. 0 and 1 may be either."""
    numbers = [cell for cell in cells if is_number(cell)]
    shares = [cell for cell in numbers if _is_probability(cell)]
    return sum(not is_whole(cell) for cell in shares) > len(numbers) - len(shares)


def _is_probability(cell: str) -> bool:
    try:
        read_probability(cell)
    except ValueError:
        return False
    return True


def read_count(cell: str) -> int:
    if re.fullmatch(r"(?!0)\d{1,3}\.\d{3}", cell):
        raise ValueError(f"That could be a decimal or {cell.replace('.', '')}. Write counts with no point.")
    if (shown := re.fullmatch(r"\d\.(\d+)E\+(\d\d)", cell)) and len(shown[1]) < int(shown[2]):
        raise ValueError(
            "A spreadsheet has rounded it. Format the column as whole numbers and save it again."
        )
    if grouped := _GROUPED.fullmatch(cell):
        cell = cell.replace(grouped[1], "")
    if whole := _WHOLE.fullmatch(cell):
        count = Fraction(int(whole[1]))
    elif re.fullmatch(_DECIMAL, cell):
        count = _exact(cell)
    else:
        count = Fraction(-1)
    if count < 0 or count.denominator != 1:
        hint = " For probabilities, add --read-as probabilities." if 0 < count < 1 else ""
        raise ValueError(f"Write a count in digits, with no sign or fraction.{hint}")
    if count >= MAX_TOTAL:
        raise ValueError("Counts must add up to less than 10^18.")
    return int(count)


def read_length(cell: str) -> int:
    if not is_whole(cell) or cell[0] in "-−" or (length := read_count(cell)) > MAX_LENGTH:
        raise ValueError(
            f"Lengths are whole numbers from 1 to {MAX_LENGTH:,}. If these are words, add --read-as counts."
        )
    return length


def read_probability(cell: str) -> Fraction:
    """Read 0.33, 33/100 or 33% exactly. In 1/3 = 0.33 the first figure counts."""
    if parts := _PROBABILITY.fullmatch(cell):
        top, bottom = _exact(parts["top"]), _exact(parts["bottom"] or ("100" if parts["percent"] else "1"))
        if bottom > 0 and top <= bottom:
            return top / bottom
    raise ValueError("Probabilities are decimals or fractions from 0 to 1.")


def _exact(decimal: str) -> Fraction:
    return Fraction(Decimal(decimal.replace(",", ".")))
