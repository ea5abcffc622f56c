"""Practice questions with their model answers, their marking, and a class's worksheets and key."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from fractions import Fraction

from tallygram.lengths.histogram import Histogram
from tallygram.lengths.laws import geometric
from tallygram.model.model import Model
from tallygram.model.score import Factor, Score
from tallygram.model.worked import Worked
from tallygram.progress import Progress, unwatched
from tallygram.settings import Settings
from tallygram.teach.answers import PROBABILITY, as_perplexity, read_answer, without_perplexity
from tallygram.teach.asked import Asked
from tallygram.teach.checker import Verdict, judge
from tallygram.teach.drawing import Draft, draft
from tallygram.teach.fit_solution import fit_solution
from tallygram.teach.multiplying import alone
from tallygram.teach.page import QUESTION, SHEET, Page, Section, Solution, say
from tallygram.teach.slips import Slip
from tallygram.text.reading import Reading, read
from tallygram.text.source import Source

_RUBRIC = (say("Name:"), say("Show your working. An answer may be left as a fraction, or as a root of one."))


@dataclass(frozen=True, eq=False)
class Question:
    """With nothing `asked` of a model, it asks for the r of its corpus's lengths."""

    reading: Reading
    settings: Settings
    asked: Asked | None
    solution: Solution

    @classmethod
    def of(cls, drawn: Draft) -> "Question":
        settings = Settings.of(**drawn.switches)
        reading = read(Source(texts=(drawn.corpus,)), settings)
        if not drawn.text:
            return cls(reading, settings, None, fit_solution(reading, settings))
        law = None if drawn.r is None else geometric(drawn.r)
        asked = Asked(drawn.text, law, drawn.after, drawn.is_perplexity)
        return cls(reading, settings, asked, asked.solution(Model.train(reading.corpus(settings))))

    def mark(self, answer: str, progress: Progress = unwatched) -> Verdict:
        if self.asked:
            claims = (as_perplexity if self.asked.is_perplexity else without_perplexity)(read_answer(answer))
            return judge(self.reading, self.settings, self.asked, claims, progress)
        claims = tuple(claim for claim in read_answer(answer) if claim.quantity == PROBABILITY)
        mean = Histogram.of(self.reading.length_counts(self.settings)).mean
        usual = {
            1 / mean: Slip(
                "stop-for-go", "That is P(#) = 1/mean, the chance to stop. r is the chance to go on."
            ),
            mean: Slip("mean-for-r", "That is the mean length. One more step turns it into r."),
            mean / (1 + mean): Slip("from-zero", "That would be r if lengths began at 0. They begin at 1."),
        }
        verdict = Verdict(_as_score(1 - 1 / mean), claims)
        found = (slip for value, slip in usual.items() if any(c.fits(_as_score(value)) for c in claims))
        return verdict if verdict.fitting else replace(verdict, slips=tuple(found))


def sheets(
    kinds: Sequence[str], count: int, seed: int, variants: int, progress: Progress = unwatched
) -> tuple[Page, Page]:
    """The worksheets and their key. Every variant has the same kinds of question, in the same order."""
    worksheet: list[Section] = []
    key: list[Section] = []
    for variant in range(1, variants + 1):
        label = f"set {seed}" + f", variant {variant}" * (variants > 1)
        worksheet.append(Section(f"Language models: {label}", _RUBRIC, SHEET))
        solutions = [Question.of(drawn).solution for drawn in _drafts(kinds, count, seed, variant)]
        summary = (say(f"{n}. ", *s.answer[0].parts) for n, s in enumerate(solutions, 1))
        key.append(Section(f"Key: {label}", tuple(summary), SHEET))
        for number, solution in enumerate(solutions, 1):
            asked = Section(f"Question {number}", (solution.question, *solution.given), QUESTION)
            worksheet.append(asked)
            key += [asked, *solution.plan, *solution.working]
        progress("Writing variants", variant / variants)
    return tuple(worksheet), tuple(key)


def _drafts(kinds: Sequence[str], count: int, seed: int, variant: int) -> list[Draft]:
    """No question comes twice on a sheet."""
    drafts: list[Draft] = []
    number = 0
    while len(drafts) < count:
        number += 1
        drawn = draft(kinds[len(drafts) % len(kinds)], seed, variant, number)
        drafts += [drawn] * (drawn not in drafts)
    return drafts


def _as_score(value: Fraction) -> Score:
    return alone(Factor("r", (), Worked(value)))
