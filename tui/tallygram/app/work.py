"""Typed work is never dropped without asking, and outlives the app."""

from __future__ import annotations

import dataclasses
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

from tallygram.app.lane import Lane
from tallygram.teach.workspace import Workspace, load, written

if TYPE_CHECKING:
    from tallygram.app.app import Workbench
    from tallygram.app.dialogs.dialog import Dialog
    from tallygram.app.recovery import Recovery

_RECOVERY_DELAY = 0.25


def _texts(workspace: Workspace) -> set[str]:
    return {text for text in (*workspace.source.texts, *workspace.kept) if text and not text.isspace()}


def _typing(workspace: Workspace) -> set[str]:
    """The scorer's sentence is worth recovering, though not worth a question."""
    return {*_texts(workspace), workspace.sentence} - {""}


class Work:
    """`first` is the workspace that the app began with, and `file` the one last opened or saved."""

    def __init__(self, app: Workbench, workspace: Workspace) -> None:
        self._app, self.first, self._safe = app, workspace, _typing(workspace)
        self.file: Path | None = None
        self.recovery: Recovery | None = None
        self.saves: list[Lane] = []
        self._opening, self._keeping = app.new_lane(app), app.new_lane(app)
        self._is_due = False
        self._quit_question: Dialog | None = None

    @property
    def _unsaved(self) -> set[str]:
        return _typing(self._app.workspace) - self._safe

    def replace(
        self, workspace: Workspace, then: Callable[[], object] | None = None, *, is_safe: bool = True
    ) -> None:
        """Adopt a workspace, asking first if typing would be lost. If `is_safe`, its text is not typing."""

        def adopt() -> None:
            if is_safe:
                self._safe = _typing(workspace) - self._unsaved
            self._app.adopt(workspace)
            if then:
                then()

        self._unless_lost(workspace, adopt, "Replace it")

    def open(self, path: Path) -> None:
        def opened(workspace: Workspace) -> None:
            self.replace(workspace, then=lambda: self._saved(workspace, path))

        self._opening.cancel()
        self._opening.run(load, path, then=opened)

    def save(self) -> None:
        from tallygram.app.dialogs.save import ask_to_save

        workspace = self._app.workspace
        ask_to_save(
            self._app,
            "Save the workspace",
            str(self.file or "workspace.toml"),
            lambda path: written(workspace, path.parent),
            about="It holds the corpus, the conventions and the state of each pane.",
            suffix=".toml",
            then=lambda path: self._saved(workspace, path),
        )

    def quit(self) -> None:
        def leave() -> None:
            if self.recovery:
                self.recovery.close()
            self._app.exit()

        if any(lane.is_busy for lane in self.saves):
            self._app.notify("A file is still being saved. Quit again in a moment.", severity="warning")
        elif self._quit_question not in self._app.dialogs:
            self._quit_question = self._unless_lost(Workspace(), leave, "Quit anyway")

    def _saved(self, workspace: Workspace, path: Path) -> None:
        self._safe, self.file = _typing(workspace), path
        self.changed()

    def _unless_lost(self, new: Workspace, then: Callable[[], None], yes: str) -> Dialog | None:
        if not self._unsaved & _texts(self._app.workspace) - _texts(new):
            then()
            return None
        from tallygram.app.dialogs.ask import Confirm

        remedy = "" if self._app.is_guest else " To keep it, go back and press\xa0^s."
        question = Confirm("Lose your typing?", f"It is not saved.{remedy}", then, yes, "Go back")
        self._app.open(question)
        return question

    def changed(self) -> None:
        if self.recovery and not self._is_due:
            self._is_due = True
            self._app.set_timer(_RECOVERY_DELAY, self._keep)

    def worth_keeping(self) -> Workspace | None:
        return self._app.workspace if self._unsaved else None

    def _keep(self) -> None:
        self._is_due = False
        if self.recovery:
            self._keeping.run(self.recovery.keep, self.worth_keeping(), then=lambda _: None)

    def offer_recovery(self) -> None:
        if self.recovery:
            self._opening.run(self.recovery.claim, then=self._offer)

    def _offer(self, found: Workspace | None) -> None:
        if found is None or (recovery := self.recovery) is None:
            return
        from tallygram.app.dialogs.ask import Restore

        workspace = dataclasses.replace(found, source=found.source or self._app.workspace.source)

        def restored() -> None:
            recovery.keep(workspace)
            recovery.discard_claimed()

        sample = next(iter((*found.source.texts, *found.kept, found.sentence)))
        self._app.open(
            Restore(
                sample, lambda: self.replace(workspace, restored, is_safe=False), recovery.discard_claimed
            )
        )
