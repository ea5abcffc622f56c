"""Practice questions, marked by the checker, with the working shown a step at a time."""

from __future__ import annotations

import random
from collections.abc import Iterable
from typing import TYPE_CHECKING

from rich.text import Text
from textual.widget import Widget

from tallygram.app.actions import action
from tallygram.app.dialogs.dialog import Dialog
from tallygram.app.state import Snapshot
from tallygram.app.widgets.field import Field
from tallygram.app.widgets.lines import LinesView
from tallygram.render.layout import Lines, wrap
from tallygram.render.solution import page_lines
from tallygram.teach.drawing import KINDS, draft
from tallygram.teach.page import Page

if TYPE_CHECKING:
    from tallygram.teach.checker import Verdict
    from tallygram.teach.practice import Question

_CHOICES = ("mixed", *KINDS)
_MOST_REPLY_LINES = 7


def _question(kind: str, seed: int, number: int) -> Question:
    from tallygram.teach.practice import Question

    kinds = list(KINDS) if kind == "mixed" else [kind]
    return Question.of(draft(kinds[(number - 1) % len(kinds)], seed, 1, number))


class Practice(Dialog):
    """A question counts as solved if its answer is right before the final answer has been shown."""

    SIZE = (104, 44)

    def __init__(self) -> None:
        super().__init__("Practice")
        self.answer = self.field = Field("= ", "Your answer, such as 4/216 or 0.0185")
        self.reply = LinesView()
        self._marking = self.new_lane()
        self._kind, self._seed, self._number = _CHOICES[0], random.randrange(1, 10_000), 1
        self._solved: set[int] = set()
        self._question: Question | None = None
        self._reply: Verdict | str = ""
        self._revealed = 0
        self._in_sight = (0, 0)

    def compose(self) -> Iterable[Widget]:
        yield from (self.body, self.reply, self.answer)

    @property
    def _working(self) -> Page:
        """What can be revealed: the formula, each step, and the final answer."""
        solution = self._question.solution if self._question else None
        return solution.plan[1:] + solution.working if solution else ()

    def show(self, snapshot: Snapshot) -> None:
        self.lane.run(_question, self._kind, self._seed, self._number, then=self._pose)
        width = self.size.width
        setting = self._question.solution.setting if self._question else ()
        self.body.show(page_lines(setting + self._working[: self._revealed], width))
        if self._revealed and self._in_sight != (self._revealed, self.body.room):
            self.body.last()
        self._in_sight = (self._revealed, self.body.room)
        self.reply.fit([Text("─" * width, "border"), *self._reply_lines(width)[:_MOST_REPLY_LINES]])
        self.caption(
            f"{self._kind} · set {self._seed} · question {self._number}", f"solved {len(self._solved)}"
        )

    def _reply_lines(self, width: int) -> Lines:
        if isinstance(self._reply, str):
            return wrap(self._reply, width, "warning") if self._reply else []
        from tallygram.render.verdict import verdict_lines

        return verdict_lines(self._reply, width, tells_answer=False)

    def _pose(self, question: Question) -> None:
        self._question = question
        self.redraw()

    def _respond(self, reply: Verdict | str) -> None:
        self._reply = reply
        if self._is_right and self._revealed < len(self._working):
            self._solved.add(self._number)
        self.redraw()

    @property
    def _is_right(self) -> bool:
        return not isinstance(self._reply, str) and self._reply.fitting is not None

    def on_field_edited(self) -> None:
        self._marking.cancel()
        self._respond("")

    @action("enter", "", hint="Next", when=lambda dialog: dialog._is_right)
    def go_on(self) -> None:
        self.next_question()

    @action("enter", "", hint="Mark", when=lambda dialog: not dialog._is_right)
    def mark(self) -> None:
        if self._question and self.answer.value.strip():
            arguments = (self.answer.value, self._marking.progress)
            self._marking.run(self._question.mark, *arguments, then=self._respond, failed=self._respond)

    @action("tab", "", hint="Show a step")
    def reveal(self) -> None:
        self._revealed = min(self._revealed + 1, len(self._working))
        self.redraw()

    @action("ctrl+n", "", hint="Next")
    def next_question(self) -> None:
        self._marking.cancel()
        self._number, self._question, self._reply, self._revealed = self._number + 1, None, "", 0
        self.answer.show("")
        self.redraw()

    @action("ctrl+t", "", hint="Kind")
    def next_kind(self) -> None:
        self._kind = _CHOICES[(_CHOICES.index(self._kind) + 1) % len(_CHOICES)]
        self.next_question()
