"""The drawing half of the Score pane: it asks for the score, the next words or a verdict, and shows them."""

from __future__ import annotations

import random
from collections.abc import Iterable
from typing import TYPE_CHECKING

from rich.text import Text
from textual.widget import Widget

from tallygram.app import scoring
from tallygram.app.panes.pane import Pane
from tallygram.app.scoring import Question, Scored, Suggestion
from tallygram.app.state import Snapshot
from tallygram.app.widgets.field import Field
from tallygram.app.widgets.lines import LinesView
from tallygram.render.layout import Lines, wrap

if TYPE_CHECKING:
    from tallygram.teach.checker import Verdict


class ScoreDisplay(Pane):
    def __init__(self) -> None:
        super().__init__()
        self.sentence = self.field = Field(placeholder="Type a sentence", takes_lines=True)
        self.answer = Field("= ", "Your answer, such as 4/216")
        self.hints = LinesView()
        self.answer.display = self.hints.display = False
        self._suggesting, self._checking, self._shuffling = self.new_lane(), self.new_lane(), self.new_lane()
        self._scored: Scored | None = None
        self._suggestion = Suggestion()
        self._verdict: Verdict | None = None
        self._cursor: int | None = None
        self._is_asking, self._shuffled, self._dice = False, "", random.Random(1)

    def compose(self) -> Iterable[Widget]:
        yield from (self.sentence, self.answer, self.hints, self.body)

    def show(self, snapshot: Snapshot) -> None:
        workspace, model, width = snapshot.workspace, snapshot.model, self.size.width
        self.sentence.show(workspace.sentence)
        self.answer.show(workspace.answer)
        self.answer.display = self._is_asking or bool(workspace.answer)
        question = Question.of(snapshot)
        self.hints.display = bool(model and model.settings.n > 1 and not self.answer.display)
        if self.hints.display:
            self._suggesting.run(scoring.suggestion, model, workspace.sentence, width, then=self._suggest)
        if question and workspace.answer.strip():
            self.lane.cancel()
            arguments = (question, workspace.answer, width, self._checking.progress)
            self._checking.run(scoring.checked, *arguments, then=self._judge, failed=self._say)
            return
        self._checking.cancel()
        self._verdict = None
        if question is None:
            self.lane.cancel()
            self._draw_only(scoring.waiting_lines(snapshot, width, "Each word becomes a fraction here."))
            return
        size = (width, self.size.height - 1 - self.answer.display - self.hints.display)
        self.lane.run(
            scoring.scored, question, self._cursor, size, self.is_zoomed, then=self._draw, failed=self._say
        )

    def let_go(self) -> None:
        for lane in (self.lane, self._suggesting, self._checking):
            lane.cancel()
        if not self.display:
            self._draw_only([])
            self._suggest(Suggestion())

    def _draw(self, scored: Scored) -> None:
        self._scored, shown, count = scored, scored.picture.shown, len(scored.score.factors)
        self.body.show(scored.picture.lines)
        bottom: Text | str = ""
        if self._offers_add_one:
            bottom = Text.assemble(("F2", "key"), " add-one")
        elif self._cursor is not None:
            bottom = Text.assemble(("←→", "key"), " move  ", ("Enter", "key"), " working")
        elif 0 < len(shown) < count:
            bottom = Text.assemble(("↑↓", "key"), f" factors {shown.start + 1}–{shown.stop} of {count}")
        self.caption(scored.caption, bottom)
        self.workbench.footer.repaint()

    def _draw_only(self, lines: Lines, bottom: Text | str = "") -> None:
        self._scored = self._verdict = None
        self.body.show(lines)
        self.caption("", bottom)

    def _say(self, message: str) -> None:
        self._draw_only([Text(), *wrap(message, self.size.width, "muted")])

    def _suggest(self, suggestion: Suggestion) -> None:
        self._suggestion = suggestion
        self.hints.fit([suggestion.line])

    def _judge(self, result: tuple[Verdict, Lines]) -> None:
        verdict, lines = result
        self._draw_only(lines, Text.assemble(("Enter", "key"), " adopt") if verdict.matches else "")
        self._verdict = verdict

    @property
    def _offers_add_one(self) -> bool:
        model = self.workbench.snapshot.model
        culprit = self._scored and self._scored.score.culprit
        return bool(culprit and model and not model.settings.is_smoothed and not model.is_partial)
