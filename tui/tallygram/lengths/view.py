"""What the user has chosen in the length explorer."""

from collections.abc import Mapping
from dataclasses import dataclass, fields, replace
from fractions import Fraction
from typing import Any

from tallygram.errors import InputError, quoted
from tallygram.lengths.parameters import LAWS, checked_r, read_parameters
from tallygram.settings import values

CHOICES: Mapping[str, tuple[str, ...]] = {
    "show": ("fit", "laws", "strings", "totals", "coin"),
    "of": ("words", "sentences"),
    "over": ("tokens", "types"),
    "law": LAWS,
    "criterion": ("likelihood", "variation", "squares", "log-line"),
    "scale": ("linear", "log", "residuals"),
}
RANGES: Mapping[str, range] = {
    "length": range(1, 101),
    "seed": range(2**32),
    "steps": range(100_001),
    "run": range(100_001),
}


@dataclass(frozen=True)
class LengthsView:
    """`show` is the view: strings (Q1), totals (Q2), coin (Q3), fit or laws (Q4)."""

    show: str = "fit"
    of: str = "words"
    over: str = "tokens"
    law: str = "geometric"
    r: Fraction | None = None  # None is the best r under `criterion`.
    criterion: str = "likelihood"
    parameters: tuple[tuple[str, float], ...] = ()  # Those of `law` that were moved from their best fit.
    scale: str = "linear"
    length: int = 1  # Of the strings that are listed.
    weighted: bool = False  # Whether the running total weighs each length by the law.
    seed: int = 0
    steps: int = 0  # Letters picked and coins flipped, one at a time.
    run: int = 0  # Words made by the coin, all at once.
    scores: bool = False  # Whether the law supplies the scorer's length factor.

    @property
    def shows_law(self) -> bool:
        """Whether the view shows the chosen law as it has been adjusted."""
        return self.show == "fit" or (self.show == "totals" and self.weighted)

    @property
    def moves_r(self) -> bool:
        """The coin follows the geometric law, whichever law is chosen."""
        return self.law == "geometric" or self.show == "coin"

    @property
    def needs_fits(self) -> bool:
        return self.show == "laws" or (self.shows_law and self.law != "geometric")

    @property
    def needs_alphabet(self) -> bool:
        return self.show in ("strings", "totals", "coin")

    def cycled(self, name: str, step: int = 1) -> "LengthsView":
        """Move one choice on to its next value."""
        choices = CHOICES[name]
        return self.but(**{name: choices[(choices.index(getattr(self, name)) + step) % len(choices)]})

    def but(self, /, **changes: object) -> "LengthsView":
        """Return a copy with some choices changed, each checked. A new law starts from its best fit."""
        read: dict[str, Any] = {
            name: _read(name, value) for name, value in changes.items() if name != "parameters"
        }
        law = read.get("law", self.law)
        if "parameters" in changes or law != self.law:
            read["parameters"] = read_parameters(law, changes.get("parameters", ""))
        return replace(self, **read)

    def changes(self) -> dict[str, str | int]:
        """The choices that differ from the defaults, in a form that `but` and TOML accept."""
        chosen = {item.name: getattr(self, item.name) for item in fields(self)}
        return {
            name: _written(value) for name, value in chosen.items() if value != getattr(LengthsView, name)
        }


def _read(name: str, value: object) -> object:
    if name == "r":
        return None if value in (None, "auto") else checked_r(values.read_number("r", value))
    if name in ("weighted", "scores"):
        return values.read_flag(name, value)
    if name in RANGES:
        allowed, text = RANGES[name], str(value).strip()
        if not (text.isdecimal() and len(text) < 20 and int(text) in allowed):
            raise InputError(
                f"{name} is {quoted(value)}. Give a whole number from {allowed[0]} to {allowed[-1]:,}."
            )
        return int(text)
    if name not in CHOICES:
        names = ", ".join(item.name for item in fields(LengthsView))
        raise InputError(f"The length explorer has no choice {quoted(name)}. It has {names}.")
    if value not in CHOICES[name]:
        raise InputError(f"{name} is {quoted(value)}. Choose from {', '.join(CHOICES[name])}.")
    return value


def _written(value: object) -> str | int:
    if isinstance(value, tuple):
        return ",".join(f"{name}={number!r}" for name, number in value)
    return value if type(value) is int else values.written(value)
