"""What a question asks of a model."""

from dataclasses import dataclass

from tallygram.errors import InputError, quoted
from tallygram.lengths.laws import Law
from tallygram.model.model import Model
from tallygram.model.score import Score
from tallygram.teach.multiplying import alone
from tallygram.teach.page import Solution
from tallygram.teach.solution import conditional_solution, perplexity_solution, sentence_solution
from tallygram.text.reading import tokenise_context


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
        word = tokenise_context(self.text, model.settings)
        if len(word) != 1:
            raise InputError(f"{quoted(self.text)} is not one {model.settings.unit} here. Give one.")
        gram = [*tokenise_context(self.after, model.settings), *word][-model.settings.n :]
        return alone(model.conditionals([gram])[0])

    def solution(self, model: Model) -> Solution:
        score = self.score(model)
        if self.after is not None:
            return conditional_solution(model, score.factors[0])
        return (perplexity_solution if self.is_perplexity else sentence_solution)(model, score)
