"""The scorer's work, which runs off the UI thread. The model's libraries are imported only there."""

from __future__ import annotations

from contextlib import suppress
from dataclasses import dataclass, field
from typing import TYPE_CHECKING
from weakref import WeakKeyDictionary

from rich.text import Text

from tallygram.errors import InputError
from tallygram.render.layout import Lines, wrap

if TYPE_CHECKING:
    from tallygram.app.state import Snapshot
    from tallygram.lengths.laws import Law
    from tallygram.lengths.view import LengthsView
    from tallygram.model.model import Model
    from tallygram.model.score import Score
    from tallygram.progress import Progress
    from tallygram.render.scorer import Picture
    from tallygram.teach.checker import Verdict
    from tallygram.text.reading import Reading

_latest: WeakKeyDictionary[Model, dict[tuple[str, Law | None], Score]] = WeakKeyDictionary()


@dataclass(frozen=True)
class Question:
    """All that the scores depend on."""

    reading: Reading
    model: Model
    sentence: str
    kept: tuple[str, ...]
    lengths: LengthsView | None

    @classmethod
    def of(cls, snapshot: Snapshot) -> Question | None:
        workspace = snapshot.workspace
        if snapshot.reading is None or snapshot.model is None or not workspace.scored:
            return None
        lengths = workspace.lengths if workspace.lengths.scores else None
        return cls(snapshot.reading, snapshot.model, workspace.scored, workspace.kept, lengths)

    def law(self) -> Law | None:
        from tallygram.lengths.scoring import scoring_law

        return scoring_law(self.reading, self.model.settings, self.lengths) if self.lengths else None

    def score(self) -> Score:
        return self.model.score(self.sentence, self.law())


@dataclass(frozen=True)
class Scored:
    score: Score
    picture: Picture
    caption: str = ""


@dataclass(frozen=True)
class Suggestion:
    """`accepted` is the field's text with the likeliest word added."""

    line: Text = field(default_factory=Text)
    typed: str = ""
    accepted: str = ""


def scored(question: Question, cursor: int | None, size: tuple[int, int], is_zoomed: bool) -> Scored:
    from tallygram.render.score import ranking_lines
    from tallygram.render.scorer import Picture, scorer_picture, side_by_side
    from tallygram.render.totals import vocabulary_sum

    model, law = question.model, question.law()
    scores = _scores(model, (*question.kept, question.sentence), law)
    score = scores.get((question.sentence, law)) or question.score()
    others = list(scores.values())
    model = model.for_law(law)
    caption = vocabulary_sum(model, size[0] - 12) if model.settings.is_smoothed else ""
    caption = f"× {law.name} length" if law else caption
    if not is_zoomed:
        cursor = None if cursor is None or not score.factors else min(cursor, len(score.factors) - 1)
        return Scored(score, scorer_picture(score, others, cursor, *size), caption)
    from tallygram.render.solution import solution_lines
    from tallygram.teach.solution import sentence_solution

    ranked = side_by_side(score, others)
    ranking = [Text(), *ranking_lines(ranked, size[0], score)] if len(ranked) > 1 else []
    solution = solution_lines(sentence_solution(model, score), size[0])
    return Scored(score, Picture([*ranking, Text(), *solution]), caption)


def _scores(model: Model, texts: tuple[str, ...], law: Law | None) -> dict[tuple[str, Law | None], Score]:
    """The latest are remembered with their model, so that a key scores only what it changed."""
    known, scores = _latest.get(model, {}), {}
    for text in texts:
        # A kept line, such as "!!!", may have no words under this convention.
        with suppress(InputError):
            scores[text, law] = known.get((text, law)) or model.score(text, law)
    _latest[model] = scores
    return scores


def suggestion(model: Model, typed: str, width: int) -> Suggestion:
    from tallygram.model.distribution import Distribution
    from tallygram.render.next_words import suggestion_line
    from tallygram.settings import END

    rows, tied = Distribution.continuing(model, typed).leading(max(width // 8, 2), typeable=True)
    word = next((word for word, _ in rows if word != END), "")
    gap = model.settings.joiner * (bool(typed) and not typed.endswith(" "))
    return Suggestion(suggestion_line(rows, tied, width), typed, typed + gap + word if word else typed)


def checked(question: Question, answer: str, width: int, progress: Progress) -> tuple[Verdict, Lines]:
    from tallygram.render.verdict import verdict_lines
    from tallygram.teach.checker import check

    model = question.model
    verdict = check(
        question.reading, model.corpus.settings, question.sentence, answer, question.law(), progress, model
    )
    return verdict, verdict_lines(verdict, width)


def waiting_lines(snapshot: Snapshot, width: int, invitation: str = "") -> Lines:
    """What a pane of words says while it has none."""
    if snapshot.corpus is not None and snapshot.model is None:
        invitation = "This is a table of lengths, which has no words. Pane 4 shows it."
    elif snapshot.model is None:
        invitation = "" if snapshot.workspace.source and not snapshot.problem else "There is no corpus yet."
    return [Text(), *wrap(invitation, width, "muted")]
