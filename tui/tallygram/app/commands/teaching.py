"""Model answers, practice and lessons."""

from __future__ import annotations

from typing import TYPE_CHECKING

from tallygram.app.actions import action

if TYPE_CHECKING:
    from tallygram.app.app import Workbench


@action("f9 w", "Model answer: read it, save it or copy it", hint="Answer")
def model_answer(app: Workbench) -> None:
    from tallygram.app.dialogs.model_answer import ModelAnswer

    app.open(ModelAnswer(app.snapshot))


@action("p", "Practice: questions that are marked as you go", hint="Practice")
def practice(app: Workbench) -> None:
    from tallygram.app.dialogs.practice import Practice

    app.open(Practice())


@action("f8 ]", "Next step of the lesson", when=lambda app: app.lesson_bar.lesson)
def next_step(app: Workbench) -> None:
    bar = app.lesson_bar
    assert bar.lesson is not None
    if bar.step + 1 < len(bar.lesson.steps):
        bar.go_to(bar.lesson, bar.step + 1)
    else:
        app.change(lesson="", step=0)
        app.notify("That was the last step. F8 starts another lesson; Esc and p gives practice.")


@action("f7 [", "Previous step of the lesson", when=lambda app: app.lesson_bar.lesson)
def previous_step(app: Workbench) -> None:
    bar = app.lesson_bar
    assert bar.lesson is not None
    bar.go_to(bar.lesson, max(bar.step - 1, 0))


# Declared after the next step, which takes F8 while a lesson runs.
@action("f8 l", "Lessons: start one, or leave this one", hint="Lessons")
def lessons(app: Workbench) -> None:
    from tallygram.app.dialogs.lessons import Lessons

    app.open(Lessons())
