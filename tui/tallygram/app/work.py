"""Typed work is never dropped without asking, and outlives the app."""

from __future__ import annotations

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

from tallygram.app.lane import Lane
from tallygram.teach.workspace import Workspace, is_workspace, load, written

if TYPE_CHECKING:
    from tallygram.app.app import Workbench
    from tallygram.app.recovery import Recovery

_RECOVERY_DELAY = 0.25


def _typed(workspace: Workspace) -> set[str]:
    return {text for text in (*workspace.source.texts, *workspace.kept) if text and not text.isspace()}


class Work:
    """`safe` is the workspace as it was last opened or saved, and `file` is where."""

    def __init__(self, app: Workbench, workspace: Workspace) -> None:
        self._app, self.first, self.safe = app, workspace, workspace
        self.file: Path | None = None
        self.recovery: Recovery | None = None
        self.saves: list[Lane] = []
        self._lane = app.new_lane(app)
        self._is_due = False

    def replace(
        self, workspace: Workspace, then: Callable[[], object] | None = None, *, is_safe: bool = True
    ) -> None:
        """Adopt a workspace, asking first if typing would be lost. If `is_safe`, its text is not typing."""

        def adopt() -> None:
            unsaved = self._unsaved()
            if is_safe and not unsaved & _typed(workspace):
                self.safe = workspace
            self._app.adopt(workspace)
            if then:
                then()

        self._unless_lost(workspace, adopt, "Replace it")

    def open(self, path: Path) -> None:
        def opened(workspace: Workspace) -> None:
            self.replace(workspace, then=lambda: self._saved(workspace, path))

        self._app.new_lane(self._app).run(load, path, then=opened)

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
        elif self._app.dialogs and self._app.front.id == "quitting":
            leave()
        else:
            self._unless_lost(Workspace(), leave, "Quit anyway", id="quitting")

    def _saved(self, workspace: Workspace, path: Path) -> None:
        self.safe, self.file = workspace, path if is_workspace(path) else self.file
        self.changed()

    def _unsaved(self) -> set[str]:
        return _typed(self._app.workspace) - _typed(self.safe)

    def _unless_lost(self, new: Workspace, then: Callable[[], None], yes: str, id: str | None = None) -> None:
        if not self._unsaved() - _typed(new):
            then()
            return
        from tallygram.app.dialogs.ask import Confirm

        question = "What you typed has not been saved." + (
            "" if self._app.is_guest else " To keep it, go back and press ^s."
        )
        dialog = Confirm("Lose your typing?", question, then, yes=yes, no="Go back")
        if id:
            dialog.id = id
        self._app.open(dialog)

    # The recovery copy

    def changed(self) -> None:
        if self.recovery and not self._is_due:
            self._is_due = True
            self._app.set_timer(_RECOVERY_DELAY, self._keep_soon)

    def worth_keeping(self) -> Workspace | None:
        now, safe = self._app.workspace, self.safe
        is_typed = self._unsaved() or now.sentence not in ("", safe.sentence)
        return now if is_typed else None

    def _keep_soon(self) -> None:
        self._is_due = False
        if self.recovery:
            self._lane.run(self.recovery.keep, self.worth_keeping(), then=lambda _: None)

    def offer_recovery(self) -> None:
        if self.recovery:
            self._app.new_lane(self._app).run(self.recovery.claim, then=self._offer)

    def _offer(self, found: Workspace | None) -> None:
        if found is None or self.recovery is None:
            return
        from tallygram.app.dialogs.ask import Confirm

        recovery = self.recovery

        def restored() -> None:
            recovery.keep(found)
            recovery.discard_claimed()

        sample = " ".join(next(iter((*found.source.texts, found.sentence, *found.kept)))[:60].split())
        self._app.open(
            Confirm(
                "Restore your work?",
                f'tallygram last ended with typing unsaved: "{sample}". Esc leaves it for another time.',
                lambda: self.replace(found, then=restored, is_safe=False),
                yes="Restore it",
                no="Delete it",
                otherwise=recovery.discard_claimed,
            )
        )
