"""The seven laws by name, and the values that their parameters may take."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from fractions import Fraction

from tallygram.errors import InputError, quoted
from tallygram.settings.values import read_number


@dataclass(frozen=True)
class Parameter:
    """`name` is what is typed and `symbol` what formulas show. The bounds are included."""

    name: str
    symbol: str
    low: float
    high: float

    def numbered(self, digit: int) -> "Parameter":
        return replace(self, name=f"{self.name}{digit}", symbol=self.symbol + "₁₂"[digit - 1])

    def read(self, value: object) -> float:
        try:
            number = float(str(value))
        except ValueError:
            number = float(read_number(self.name, value))
        if not self.low <= number <= self.high:
            raise InputError(
                f"{self.name} is {quoted(value)}. Give a number from {self.low:.10g} to {self.high:.10g}."
            )
        return number

    def moved(self, value: float, thousandths: int) -> float:
        """Step a value up or down, in a way that suits its range and never leaves it."""
        step = thousandths / 1000
        if self.low < 0:
            moved = value + 5 * step * max(abs(value) / 5, 1)
        elif self.high > 1:
            moved = value + 2 * step * max(value, 0.1)
        else:
            moved = value + step * min(1, 10 * value, 10 * (1 - value))
        return min(max(moved, self.low), self.high)


ALMOST_ONE = 1 - 1e-9
RATE = Parameter("lambda", "λ", 0, 1e9)
SIZE = Parameter("k", "k", 1e-9, 1e7)
MU = Parameter("mu", "μ", -100, 100)
SIGMA = Parameter("sigma", "σ", 1e-6, 100)
POWER = Parameter("b", "b", -50, 2000)
DECAY = Parameter("c", "c", 1e-250, ALMOST_ONE)
WEIGHT = Parameter("w", "w", 1e-9, ALMOST_ONE)

PARAMETERS: Mapping[str, tuple[Parameter, ...]] = {
    "geometric": (Parameter("r", "r", 0, ALMOST_ONE),),
    "poisson": (RATE,),
    "negative-binomial": (SIZE, Parameter("q", "q", 1e-12, 1 - 1e-15)),
    "lognormal": (MU, SIGMA),
    "gamma": (POWER, DECAY),
    "poisson-mixture": (WEIGHT, RATE.numbered(1), RATE.numbered(2)),
    "gamma-mixture": (WEIGHT, POWER.numbered(1), DECAY.numbered(1), POWER.numbered(2), DECAY.numbered(2)),
}
LAWS = tuple(PARAMETERS)


def checked_r(r: Fraction) -> Fraction:
    if r >= 1:
        raise InputError(
            f"r is {float(r):g}. From r = 1 up, Z = r + r² + r³ + … has no finite sum: the coin never falls "
            "tails, and no word ends. Give an r below 1."
        )
    if r < 0:
        raise InputError(
            f"r is {float(r):g}. It is the probability of heads, so give an r from 0 to below 1."
        )
    if r > ALMOST_ONE + 1e-15:
        raise InputError("r is too close to 1: the mean length would pass 10⁹. Give at most 0.999999999.")
    return r


def read_parameters(law: str, value: object) -> tuple[tuple[str, float], ...]:
    """Read `b=2,c=0.5`: any of a law's parameters, in the law's order."""
    known = {parameter.name: parameter for parameter in PARAMETERS[law]}
    chosen = {}
    for item in filter(str.strip, str(value).split(",")):
        name, _, number = (part.strip() for part in item.partition("="))
        if law == "geometric":
            raise InputError("The geometric law has only r. Give it as r, or choose another law.")
        if name not in known:
            raise InputError(
                f"The {law} law has no parameter {quoted(name)}. It has {', '.join(known)}: "
                f"write {next(iter(known))}=0.5, with commas between several."
            )
        chosen[name] = known[name].read(number)
    return tuple((name, chosen[name]) for name in known if name in chosen)
