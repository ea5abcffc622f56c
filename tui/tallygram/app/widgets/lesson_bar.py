"""The lesson's step, above the panes. Its numbers follow them."""

from __future__ import annotations

from dataclasses import replace
from typing import TYPE_CHECKING

from tallygram.app.state import Snapshot
from tallygram.app.widgets.canvas import Canvas
from tallygram.errors import InputError
from tallygram.render.layout import Lines

if TYPE_CHECKING:
    from tallygram.teach.lessons import Lesson
    from tallygram.teach.page import Paragraph


def _filled(text: str, snapshot: Snapshot) -> tuple[str, Paragraph]:
    from tallygram.teach.placeholders import Panes, filled

    assert snapshot.reading is not None
    return text, filled(text, Panes(snapshot.workspace, snapshot.reading, snapshot.settings, snapshot.model))


class LessonBar(Canvas):
    DEFAULT_CSS = "LessonBar { display: none; height: 1; max-height: 50%; }"

    def __init__(self) -> None:
        super().__init__()
        self.lesson: Lesson | None = None
        self._lane = self.workbench.new_lane(self)
        self._known: tuple[str, Paragraph] | None = None

    @property
    def step(self) -> int:
        """A saved workspace may name a step that its lesson no longer has."""
        return min(self.workbench.workspace.step, len(self.lesson.steps) - 1) if self.lesson else 0

    def go_to(self, lesson: Lesson, step: int) -> None:
        app = self.workbench

        def arrived() -> None:
            self.lesson = lesson
            self.follow()

        app.work.replace(lesson.at(step, app.workspace), arrived)

    def follow(self) -> None:
        app = self.workbench
        snapshot, name = app.snapshot, app.workspace.lesson
        if not name:
            self.lesson = None
        elif not self.lesson or self.lesson.name != name:
            self._load(name)
        self.display = self.lesson is not None
        if self.lesson:
            if snapshot.reading and not snapshot.is_behind:
                self._lane.run(_filled, self.lesson.steps[self.step].text, snapshot, then=self._land)
            self._draw()

    def _load(self, name: str) -> None:
        from tallygram.teach.lessons import load_lesson

        app = self.workbench
        try:
            self.lesson = load_lesson(name)
        except InputError as error:
            self.lesson = None
            app.adopt(replace(app.workspace, lesson="", step=0))
            app.call_later(app.complain, str(error))

    def _land(self, known: tuple[str, Paragraph]) -> None:
        self._known = known
        self._draw()

    def _draw(self) -> None:
        self.styles.height = len(self.picture(self.app.size.width, 0))
        self.repaint()

    def on_resize(self) -> None:
        self._draw()

    def picture(self, width: int, height: int) -> Lines:
        if self.lesson is None:
            return []
        from tallygram.render.lesson import lesson_lines, waiting

        text = self.lesson.steps[self.step].text
        shown = self._known[1] if self._known and self._known[0] == text else waiting(text)
        return lesson_lines(self.lesson, self.step, shown, width)
