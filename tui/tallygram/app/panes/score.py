"""The Score pane."""

from __future__ import annotations

import random
from collections.abc import Iterable
from typing import TYPE_CHECKING

from rich.text import Text
from textual.widget import Widget

from tallygram.app import scoring
from tallygram.app.actions import action
from tallygram.app.panes.pane import Pane
from tallygram.app.scoring import Question, Scored, Suggestion
from tallygram.app.state import Snapshot
from tallygram.app.widgets.field import Field
from tallygram.app.widgets.lines import LinesView
from tallygram.errors import InputError
from tallygram.render.layout import Lines, wrap
from tallygram.teach.workspace import MAX_FIELD, MAX_KEPT

if TYPE_CHECKING:
    from tallygram.teach.checker import Verdict


class ScorePane(Pane):
    NAME = "score"
    ABOUT = (
        "Type a sentence. Each word is a factor, a repeated word too, and the factors multiply.\n\n"
        "Keep a sentence, or paste several lines, to rank them side by side. Zoom for the worked solution. "
        "Check your own answer, and if it differs the pane looks for the convention or the slip behind it."
    )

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

    def on_field_edited(self, event: Field.Edited) -> None:
        self._cursor = None
        self.change(**{"answer" if event.field is self.answer else "sentence": event.value})

    def on_field_pasted(self, event: Field.Pasted) -> None:
        with self.workbench.guarded():
            self.change(kept=self._kept_with(self.workspace.sentence, *event.lines), sentence="")

    def _kept_with(self, *sentences: str) -> tuple[str, ...]:
        new = [sentence.strip() for sentence in sentences if sentence.strip()]
        kept = (*(sentence for sentence in self.workspace.kept if sentence not in new), *dict.fromkeys(new))
        if len(kept) > MAX_KEPT:
            raise InputError(f"That makes {len(kept):,} sentences, and {MAX_KEPT} can be kept side by side.")
        return kept

    @property
    def _offers_add_one(self) -> bool:
        model = self.workbench.snapshot.model
        culprit = self._scored and self._scored.score.culprit
        return bool(culprit and model and not model.settings.is_smoothed and not model.is_partial)

    @property
    def _has_factors(self) -> bool:
        return bool(self._scored and self._scored.picture.shown)

    @property
    def _is_windowed(self) -> bool:
        return bool(self._scored and 0 < len(self._scored.picture.shown) < len(self._scored.score.factors))

    @action(
        "enter", "Adopt a convention that gives your answer", when=lambda p: p._verdict and p._verdict.matches
    )
    def adopt(self) -> None:
        from tallygram.app.dialogs.matches import adopt_match

        assert self._verdict is not None
        adopt_match(self.workbench, self._verdict.matches)

    @action("enter", "", when=lambda pane: pane._cursor is not None and pane._has_factors)
    def open_chosen(self) -> None:
        self.open_factor()

    @action(
        "enter",
        "Keep the sentence, to rank it beside others",
        when=lambda pane: pane.sentence.has_focus and pane.workspace.sentence.strip(),
    )
    def keep(self) -> None:
        self.change(kept=self._kept_with(self.workspace.sentence), sentence="")

    @action("u", "Take the last kept sentence back", when=lambda pane: pane.workspace.kept)
    def take_back(self) -> None:
        *rest, last = self.workspace.kept
        typed = self.workspace.sentence.strip()
        self.change(kept=(*[typed] * bool(typed and typed not in rest), *rest), sentence=last)
        self.enter()

    @action("delete backspace", "Forget the kept sentences", when=lambda pane: pane.workspace.kept)
    def forget(self) -> None:
        from tallygram.app.dialogs.ask import Confirm

        question = f"Kept side by side: {len(self.workspace.kept)}."
        self.workbench.open(Confirm("Forget the kept sentences?", question, lambda: self.change(kept=())))

    @action("tab", "Accept the likeliest next word", when=lambda p: p.hints.display and p.sentence.has_focus)
    def accept(self) -> None:
        model, typed = self.workbench.snapshot.model, self.workspace.sentence

        def add(suggestion: Suggestion) -> None:
            if suggestion.typed == self.workspace.sentence and len(suggestion.accepted) <= MAX_FIELD:
                self.change(sentence=suggestion.accepted)

        if self._suggesting.is_busy:
            self._shuffling.cancel()
            self._shuffling.run(scoring.suggestion, model, typed, self.size.width, then=add)
        else:
            add(self._suggestion)

    @action("f2 a", "Smooth by add-one, or undo that")
    def add_one(self) -> None:
        settings = self.workspace.settings
        is_on = settings.smoothing == "add-k" and settings.k == 1
        self.change(settings=settings.but(smoothing="mle") if is_on else settings.but(smoothing="add-k", k=1))

    @action("f3 x", "Shuffle the words, and compare", when=lambda pane: pane._scored)
    def shuffle(self) -> None:
        from tallygram.model.sampling import shuffled

        assert self._scored is not None
        text, typed = self._scored.score.text, self.workspace.sentence
        kept = self.workspace.kept if typed == self._shuffled else self._kept_with(text, typed)

        def land(mixed: str) -> None:
            if self.workspace.sentence == typed:
                self._shuffled, self._cursor = mixed[:MAX_FIELD], None
                self.change(sentence=self._shuffled, kept=kept)

        self._shuffling.cancel()
        self._shuffling.run(shuffled, text, self.workbench.snapshot.settings, self._dice, then=land)

    @action("f4 k", "Check your own answer, or stop checking", hint="Check")
    def toggle_answer(self) -> None:
        self._is_asking = not self.answer.display or (self.sentence.has_focus and self._is_asking)
        self.answer.display = self._is_asking
        self.enter(self.answer if self._is_asking else self.sentence)
        self.change(answer=self.workspace.answer * self._is_asking)
        self.redraw()

    @action("up", "", when=lambda pane: pane.answer.has_focus and not pane.body.top)
    def to_sentence(self) -> None:
        self.enter(self.sentence)

    @action("down", "", when=lambda pane: pane.sentence.has_focus and pane.answer.display)
    def to_answer(self) -> None:
        self.enter(self.answer)

    @action("left", "Previous factor, with the running product", hint="Factor", when=lambda p: p._has_factors)
    def previous_factor(self) -> None:
        assert self._scored is not None
        self._move_to((len(self._scored.score.factors) if self._cursor is None else self._cursor) - 1)

    @action("right", "Next factor, with the running product", hint="Factor", when=lambda p: p._has_factors)
    def next_factor(self) -> None:
        self._move_to(0 if self._cursor is None else self._cursor + 1)

    @action("up", "", when=lambda pane: pane._is_windowed and not pane.body.top)
    def row_up(self) -> None:
        assert self._scored is not None
        here = self._scored.picture.shown.start if self._cursor is None else self._cursor
        self._move_to(max((start for start in self._scored.picture.row_starts if start < here), default=0))

    @action("down", "", when=lambda pane: pane._is_windowed and pane._cursor is not None)
    def row_down(self) -> None:
        assert self._scored is not None
        later = (start for start in self._scored.picture.row_starts if start > (self._cursor or 0))
        self._move_to(next(later, len(self._scored.score.factors)))

    def _move_to(self, place: int) -> None:
        """Moving off either end shows the whole product again."""
        assert self._scored is not None
        self._cursor = place if 0 <= place < len(self._scored.score.factors) else None
        self.redraw()

    @action("d", "Open a factor: its whole derivation", when=lambda p: p._scored and p._scored.score.factors)
    def open_factor(self) -> None:
        from tallygram.app.dialogs.derivation import Derivation

        assert self._scored is not None
        score = self._scored.score
        first = score.factors.index(score.culprit) if score.culprit else 0
        self.workbench.open(Derivation(score.factors, first if self._cursor is None else self._cursor))
