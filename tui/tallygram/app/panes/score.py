"""The Score pane."""

from __future__ import annotations

from tallygram.app import scoring
from tallygram.app.actions import action
from tallygram.app.panes.score_display import ScoreDisplay
from tallygram.app.scoring import Suggestion
from tallygram.app.widgets.field import Field
from tallygram.errors import InputError
from tallygram.teach.workspace import MAX_FIELD, MAX_KEPT


class ScorePane(ScoreDisplay):
    NAME = "score"
    ABOUT = (
        "Type a sentence. Each word is a factor, a repeated word too, and the factors multiply.\n\n"
        "Keep a sentence, or paste several lines, to rank them side by side. Zoom for the worked solution. "
        "Check your own answer, and if it differs the pane looks for the convention or the slip behind it."
    )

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

    @action(
        "delete backspace", "Forget the kept sentences", hint="Forget", when=lambda pane: pane.workspace.kept
    )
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

    @action("f3 x", "Shuffle the words, and compare", hint="Shuffle", when=lambda pane: pane._scored)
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
