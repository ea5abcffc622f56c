"""Prose and maths as data, which text, Markdown and LaTeX each set in their own way."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from fractions import Fraction
from typing import TypeAlias

from tallygram.model.worked import Worked


@dataclass(frozen=True)
class Name:
    """A symbol such as C(i like). What stands in its brackets is users' text."""

    symbol: str


@dataclass(frozen=True)
class Over:
    above: str
    below: str


@dataclass(frozen=True)
class Raised:
    """The exponent of the term before it."""

    exponent: str


@dataclass(frozen=True)
class Equals:
    """A value's decimal, after = if that is exact and after ≈ if not."""

    value: Fraction


@dataclass(frozen=True)
class Antilog:
    """The decimal that has this logarithm, however small it is."""

    log10: float


@dataclass(frozen=True)
class Working:
    """A named number in symbols, then in figures, then as an unreduced fraction."""

    number: Worked


# A str is our own notation, never users' text. A Worked is its value, and a float has three places.
Term: TypeAlias = str | float | Worked | Name | Over | Raised | Equals | Antilog | Working


@dataclass(frozen=True)
class Maths:
    terms: tuple[Term, ...]


def maths(*terms: Term) -> Maths:
    return Maths(terms)


def formula(text: str) -> Maths:
    """Read our own notation, in which {a}/{b} is a fraction and ^{n} an exponent."""
    terms: list[Term] = []
    for above, below, exponent, plain in re.findall(r"\{(.*?)\}/\{(.*?)\}|\^\{(.*?)\}|([^{^]+)", text):
        terms.append(plain or (Raised(exponent) if exponent else Over(above, below)))
    return Maths(tuple(terms))


def joined(separator: str, terms: Iterable[Term]) -> list[Term]:
    return [item for term in terms for item in (separator, term)][1:]


Part: TypeAlias = str | Maths


@dataclass(frozen=True)
class Paragraph:
    """`role` is how it should stand out: muted, answer or warning."""

    parts: tuple[Part, ...]
    role: str = ""


def say(*parts: Part, role: str = "") -> Paragraph:
    return Paragraph(parts, role)


@dataclass(frozen=True)
class Table:
    """`sides` has < or > for each column."""

    header: tuple[str, ...]
    rows: tuple[tuple[Part, ...], ...]
    sides: str


# Maths that is a block by itself is displayed, with stacked fractions. It holds no Name or Working.
Block: TypeAlias = Paragraph | Table | Maths

SHEET, QUESTION, PART = range(3)


@dataclass(frozen=True)
class Section:
    """A `SHEET` starts a new page, and holds questions, which hold parts."""

    heading: str
    blocks: tuple[Block, ...] = ()
    rank: int = PART


Page: TypeAlias = tuple[Section, ...]


def section(heading: str, *blocks: Block) -> Section:
    return Section(heading, blocks)


@dataclass(frozen=True)
class Solution:
    question: Paragraph
    given: tuple[Block, ...]
    to_find: Paragraph
    formula: tuple[Block, ...]
    steps: tuple[Section, ...]
    answer: tuple[Paragraph, ...]

    @property
    def setting(self) -> Page:
        """What a student is told."""
        return section("Question", self.question), section("Given", *self.given)

    @property
    def plan(self) -> Page:
        return section("To find", self.to_find), section("Formula and why it applies", *self.formula)

    @property
    def working(self) -> Page:
        steps = (section(f"Step {n}. {step.heading}", *step.blocks) for n, step in enumerate(self.steps, 1))
        return *steps, section("Final answer", *self.answer)

    @property
    def page(self) -> Page:
        return self.setting + self.plan + self.working
