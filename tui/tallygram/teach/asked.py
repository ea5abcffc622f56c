"""What a question asks of a model."""

from dataclasses import dataclass

from tallygram.lengths.laws import Law
from tallygram.model.model import Model
from tallygram.model.score import Score
from tallygram.teach.multiplying import alone
from tallygram.teach.page import Solution
from tallygram.teach.solution import conditional_solution, perplexity_solution, sentence_solution


@dataclass(frozen=True)
class Asked:
    """The probability or perplexity of a text or, given the words that it comes `after`, of one word."""

    text: str
    law: Law | None = None
    after: str | None = None
    is_perplexity: bool = False

    def score(self, model: Model) -> Score:
        if self.after is None:
            return model.score(self.text, self.law)
        return alone(model.conditional(self.text, self.after))

    def solution(self, model: Model) -> Solution:
        score = self.score(model)
        if self.after is not None:
            return conditional_solution(model, score.factors[0])
        return (perplexity_solution if self.is_perplexity else sentence_solution)(model, score)
