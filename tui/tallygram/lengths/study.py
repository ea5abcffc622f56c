"""What the length explorer knows about one corpus."""

from dataclasses import dataclass
from fractions import Fraction

from tallygram.lengths.alphabet import STAND_IN, Alphabet
from tallygram.lengths.choice import chosen_r, law_for
from tallygram.lengths.histogram import Histogram
from tallygram.lengths.laws import Law
from tallygram.lengths.quality import Ranking
from tallygram.lengths.view import LengthsView


@dataclass(frozen=True, eq=False)
class Study:
    """`ranking` is None until the laws have been fitted."""

    histogram: Histogram
    alphabet: Alphabet = STAND_IN
    ranking: Ranking | None = None

    def r(self, view: LengthsView) -> Fraction:
        return chosen_r(self.histogram, view)

    def law(self, view: LengthsView) -> Law:
        return law_for(self.histogram, view)
