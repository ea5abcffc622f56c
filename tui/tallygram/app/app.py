"""The app: it holds the snapshot, and lays out the panes and dialogs."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import replace
from typing import TYPE_CHECKING, Any

from textual import events
from textual.reactive import var
from textual.widget import Widget

from tallygram.app.keyboard import Keyboard
from tallygram.app.panes.corpus import CorpusPane
from tallygram.app.panes.counts import CountsPane
from tallygram.app.panes.lengths import LengthsPane
from tallygram.app.panes.pane import Pane
from tallygram.app.panes.score import ScorePane
from tallygram.app.state import Builder, Change, Snapshot
from tallygram.app.surface import Surface
from tallygram.app.widgets.bars import Footer, TopLine
from tallygram.app.widgets.frame import Frame
from tallygram.app.widgets.lesson_bar import LessonBar
from tallygram.app.work import Work
from tallygram.teach.workspace import Workspace

if TYPE_CHECKING:
    from tallygram.app.dialogs.dialog import Dialog

_PASTE, _GUEST_PASTE = 32_000_000, 250_000
_FULL_SIZE = (80, 24)
_PROGRESS_INTERVAL = 0.2
_NOTICE_STYLES = {"information": "", "warning": "warning", "error": "bad"}


class Workbench(Surface):
    CSS = """
    Screen { layers: base dialog notice; align: center middle; overflow: hidden hidden; background: $paper; }
    #panes { layout: grid; grid-size: 2 2; grid-rows: 9fr 13fr; height: 1fr; padding-bottom: 1; }
    """
    TITLE = "tallygram"

    snapshot: var[Snapshot] = var(Snapshot, init=False)

    def __init__(
        self, workspace: Workspace, *, guest: bool = False, theme: str = "dark", ascii: bool = False
    ) -> None:
        super().__init__(theme, ascii)
        self.is_guest = guest
        self.paste_limit = _GUEST_PASTE if guest else _PASTE
        self.dialogs: list[Dialog] = []
        self._was_focused: Widget | None = None
        self.builder = Builder(self.new_lane(self), self._publish)
        self.keyboard = Keyboard(self, super().on_event)
        self.work = Work(self, workspace)
        self.set_reactive(Workbench.snapshot, Snapshot(workspace))

    def compose(self) -> Iterable[Widget]:
        self.top_line, self.lesson_bar, self.footer = TopLine(), LessonBar(), Footer()
        self.panes = {pane.NAME: pane for pane in (CorpusPane(), CountsPane(), ScorePane(), LengthsPane())}
        self.grid = Widget(*(pane.data_bind(Workbench.snapshot) for pane in self.panes.values()), id="panes")
        yield from (self.top_line, self.lesson_bar, self.grid, self.footer)

    def on_mount(self) -> None:
        self._ticker = self.set_interval(_PROGRESS_INTERVAL, self._tick, pause=True)
        self.lesson_bar.follow()
        self._arrange()
        self.pane.enter()
        self.watch(self.screen, "focused", self._follow_focus, init=False)
        self.call_after_refresh(self.rebuild)
        self.call_after_refresh(self.work.offer_recovery)

    def on_resize(self) -> None:
        self.call_later(self._arrange)
        self.call_later(self.top_line.follow)

    @property
    def workspace(self) -> Workspace:
        return self.snapshot.workspace

    @property
    def pane(self) -> Pane:
        return self.panes[self.workspace.pane]

    @property
    def front(self) -> Frame:
        """The dialog or pane that has the keyboard."""
        return self.dialogs[-1] if self.dialogs else self.pane

    def on_change(self, message: Change) -> None:
        self.change(**message.fields)

    def change(self, **fields: Any) -> None:
        self.adopt(replace(self.workspace, **fields))

    def adopt(self, workspace: Workspace) -> None:
        """Replace the whole workspace."""
        before = self.workspace
        if workspace == before:
            return
        if (workspace.source, workspace.settings) == (before.source, before.settings):
            self._publish(workspace=workspace)
        else:
            is_typing = workspace.source.texts and workspace.settings == before.settings
            self._publish(
                workspace=workspace, is_behind=True, problem=self.snapshot.problem if is_typing else ""
            )
            self.rebuild()
        self.work.changed()
        if (workspace.pane, workspace.zoom) != (before.pane, before.zoom):
            self._arrange()
        if workspace.pane != before.pane and not self.dialogs and not self.pane.has_focus_within:
            self.pane.enter()

    def _publish(self, **fields: Any) -> None:
        self.snapshot = replace(self.snapshot, **fields)

    def watch_snapshot(self, before: Snapshot, snapshot: Snapshot) -> None:
        if snapshot.problem not in ("", before.problem) and not self.panes["corpus"].display:
            self.complain(snapshot.problem)
        if (snapshot.corpus, snapshot.settings) != (before.corpus, before.settings) or not snapshot.corpus:
            self.top_line.follow()
        self.lesson_bar.follow()
        self.footer.repaint()
        if self.dialogs:
            self.dialogs[-1].snapshot = snapshot

    def rebuild(self) -> None:
        self.builder.follow(self.workspace)
        self._ticker.reset()
        self._ticker.resume()

    def read_again(self) -> None:
        """Open the source afresh, since its files may have changed."""
        self.builder.forget(self.workspace.source)
        self._publish(is_behind=True)
        self.rebuild()

    def _tick(self) -> None:
        if not self.builder.lane.is_busy:
            self._ticker.pause()
        elif self.builder.lane.stage != self.snapshot.progress:
            self._publish(progress=self.builder.lane.stage)

    def notify(self, message: str, *, severity: str = "information", **_: object) -> None:
        """Say it in the footer until the next key, and not in a toast, which would hide a pane."""
        self.footer.say(message, _NOTICE_STYLES[severity])

    def _arrange(self) -> None:
        width, height = self.size
        is_alone = self.workspace.zoom or width < _FULL_SIZE[0] or height < _FULL_SIZE[1]
        self.grid.styles.grid_size_columns = self.grid.styles.grid_size_rows = 1 if is_alone else 2
        for pane in self.panes.values():
            pane.display = pane is self.pane or not is_alone
        for frame in (*self.panes.values(), *self.dialogs):
            if frame.is_active != (frame is self.front):
                frame.is_active = frame is self.front
                frame.repaint()
        self.footer.repaint()

    def open(self, dialog: Dialog) -> None:
        if self.dialogs:
            self.dialogs[-1].display = False
        else:
            self._was_focused = self.focused
        self.dialogs.append(dialog)
        self.screen.set_focus(None)
        self._arrange()
        self.call_next(self.screen.mount(dialog))
        self.call_next(self.refocus)

    def close(self, dialog: Dialog) -> None:
        if dialog not in self.dialogs:
            return
        self.dialogs.remove(dialog)
        self.screen.set_focus(None)
        dialog.display = False
        dialog.remove()
        if self.dialogs:
            self.dialogs[-1].display = True
        elif self._was_focused and self.pane in self._was_focused.ancestors_with_self:
            self.pane.enter(self._was_focused)
        self.refocus()
        self._arrange()

    def refocus(self) -> None:
        if self.front.is_mounted and not self.front.has_focus_within:
            self.front.enter()

    def _follow_focus(self, focused: Widget | None) -> None:
        for pane in self.panes.values():
            if focused and pane in focused.ancestors_with_self:
                self.change(pane=pane.NAME)
        self.footer.repaint()

    async def on_event(self, event: events.Event) -> None:
        if isinstance(event, events.Key | events.Paste) and not event.is_forwarded:
            self.keyboard.add(event)
        elif not self._is_ignored(event):
            await super().on_event(event)

    def _is_ignored(self, event: events.Event) -> bool:
        if isinstance(event, events.MouseEvent) and self.dialogs and not event.is_forwarded:
            return not any(
                part.region.contains_point(event.screen_offset) for part in (self.front, self.footer)
            )
        # The terminal window's own focus would only take the cursor away.
        return isinstance(event, events.AppBlur | events.AppFocus)
