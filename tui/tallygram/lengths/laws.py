"""A length law: the probability dₗ of each length l ≥ 1."""

import math
from dataclasses import dataclass
from fractions import Fraction

import numpy as np

from tallygram.errors import InputError
from tallygram.lengths.formulas import FORMULAS
from tallygram.lengths.parameters import PARAMETERS, checked_r
from tallygram.model.worked import Floats, Worked, named

_MOST_ZEROS = 100_000
_SUBSCRIPTS = str.maketrans("0123456789", "₀₁₂₃₄₅₆₇₈₉")


@dataclass(frozen=True)
class Law:
    """`values` follow the law's `PARAMETERS`. The geometric law alone is exact, and alone has an `r`."""

    name: str
    values: tuple[float, ...]
    r: Fraction | None = None

    @property
    def parameters(self) -> dict[str, float]:
        return {item.name: value for item, value in zip(PARAMETERS[self.name], self.values, strict=True)}

    def logs(self, lengths: Floats) -> Floats:
        """ln dₗ for each length."""
        return FORMULAS[self.name](lengths, *self.values)

    def shares_up_to(self, longest: int) -> Floats:
        return np.exp(self.logs(np.arange(1.0, longest + 1)))

    def factor(self, length: int) -> Worked:
        """dₗ with its working, as the scorer multiplies by it."""
        if self.r is None:
            logarithm = float(self.logs(np.array([float(length)]))[0])
            if -math.inf < logarithm < -_MOST_ZEROS * math.log(10):
                raise InputError(
                    f"The {self.name} law gives length {length:,} a probability with over {_MOST_ZEROS:,} "
                    "zeros, which is too small to work with. Choose a wider law."
                )
            share = _exp(logarithm)
        else:
            r = heads(self.r)
            share = (1 - r) * r ** (length - 1)
        symbol = "d" + str(length).translate(_SUBSCRIPTS)
        return named(symbol, share, f"the probability of length {length:,} under the {self.name} law")


def geometric(r: Fraction) -> Law:
    """The law of a coin that goes on with probability r."""
    return Law("geometric", (float(checked_r(r)),), r)


def heads(r: Fraction) -> Worked:
    return Worked(r, "r", "the probability of heads, which goes on")


def _exp(logarithm: float) -> Worked:
    """e to this power, without underflow."""
    if math.isinf(logarithm):
        return Worked(0.0)
    twos, rest = divmod(logarithm / math.log(2), 1)
    number = Worked(Fraction(2**rest) / (1 << -int(twos)) if twos < 0 else Fraction(1))
    number.is_exact = False
    return number
