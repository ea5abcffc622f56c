"""A box with a title, captions and actions: what a pane and a dialog have in common."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Any, ClassVar

from rich.text import Text
from textual.geometry import Region
from textual.message import Message
from textual.reactive import var
from textual.widget import Widget

from tallygram.app.actions import Offer, declared_in
from tallygram.app.lane import Lane
from tallygram.app.state import Change, Snapshot
from tallygram.app.widgets.canvas import Canvas, clipped, is_same
from tallygram.app.widgets.lines import LinesView
from tallygram.render.layout import Lines
from tallygram.render.safe import safe
from tallygram.teach.workspace import Workspace


class Frame(Canvas, can_focus=True):
    """Compose the children, and give `show`. The arrow keys scroll `body`, and typing goes to `field`."""

    DEFAULT_CSS = "Frame { padding: 1 2; overflow: hidden hidden; }"
    CORNERS: ClassVar[str] = "╭╮╰╯─│"

    snapshot: var[Snapshot] = var(Snapshot, init=False)

    def __init__(self, heading: str, *, id: str | None = None) -> None:
        super().__init__(id=id)
        self.heading = heading
        self.body = LinesView()
        self.field: Widget | None = None
        self.lane = self.new_lane()
        self.is_active = self.is_drawn = False
        self._captions = (Text(), Text())
        self._thumb = range(0)

    @property
    def workspace(self) -> Workspace:
        return self.workbench.snapshot.workspace

    def compose(self) -> Iterable[Widget]:
        yield self.body

    def show(self, snapshot: Snapshot) -> None:
        """Draw the snapshot. Called, while the frame is in sight, on each change of it or of size."""

    def let_go(self) -> None:
        """Called when the model is replaced: drop what would keep the old one in memory, or show it again."""

    def change(self, **fields: Any) -> None:
        """Ask for new values of some fields of the workspace."""
        self.post_message(Change(**fields))

    def new_lane(self) -> Lane:
        return self.workbench.new_lane(self)

    def caption(self, top: Text | str = "", bottom: Text | str = "") -> None:
        """Set what stands at the right of the top and bottom borders."""
        first, second = (safe(text) if isinstance(text, str) else text for text in (top, bottom))
        if not all(map(is_same, (first, second), self._captions)):
            self._captions = (first, second)
            self.repaint()

    def enter(self, field: Widget | None = None) -> None:
        """Put the keyboard in a field: the one given, or else the frame's own if it has one in sight."""
        target = field or self.field
        self.screen.set_focus(target if target and target.display else self, scroll_visible=False)

    def leave_field(self) -> None:
        self.screen.set_focus(self, scroll_visible=False)

    @property
    def is_typing(self) -> bool:
        return self.app.focused is not None and self in self.app.focused.ancestors

    def offers(self) -> list[Offer]:
        owners = (self, self.body) if self.body.display else (self,)
        return [Offer(action, owner) for owner in owners for action in declared_in(type(owner))]

    def redraw(self) -> None:
        self.is_drawn = bool(self.is_attached and self.display and self.size.area)
        if self.is_drawn:
            with self.workbench.guarded():
                self.show(self.workbench.snapshot)
            self.workbench.footer.repaint()

    async def _on_message(self, message: Message) -> None:
        with self.workbench.guarded():
            await super()._on_message(message)

    def watch_snapshot(self, before: Snapshot, snapshot: Snapshot) -> None:
        if before.corpus and (before.corpus, before.model) != (snapshot.corpus, snapshot.model):
            self.let_go()
        self.redraw()

    def on_resize(self) -> None:
        self.redraw()

    def on_lines_view_resized(self, event: LinesView.Resized) -> None:
        event.stop()
        self.redraw()

    def on_lines_view_scrolled(self, event: LinesView.Scrolled) -> None:
        event.stop()
        if self._thumb != self._thumb_rows():
            self.repaint()

    def on_unmount(self) -> None:
        self.workbench.drop_lanes(self)

    def picture(self, width: int, height: int) -> Lines:
        top_left, top_right, bottom_left, bottom_right, _, side = tuple(self.CORNERS)
        style = "focus" if self.is_active else "border"
        self._thumb = self._thumb_rows()
        gap = " " * (width - 2)
        sides = [Text(side + gap + ("▐" if y in self._thumb else side), style) for y in range(1, height - 1)]
        title = Text(f" {self.heading} ", "badge" if self.is_active else "bold")
        top = self._edge(top_left, title, self._captions[0], top_right, width, style)
        return [top, *sides, self._edge(bottom_left, Text(), self._captions[1], bottom_right, width, style)]

    def cells_of(self, y: int) -> Iterable[Region]:
        width, height = self.outer_size
        if y in (0, height - 1):
            return super().cells_of(y)
        return [Region(0, y, 1, 1), Region(width - 1, y, 1, 1)]

    def _edge(self, left: str, title: Text, caption: Text, right: str, width: int, style: str) -> Text:
        rule = self.CORNERS[4]
        title = clipped(title, width - 4)
        room = width - 4 - title.cell_len
        caption = Text.assemble(" ", clipped(caption, room - 3), " ") if caption and room > 6 else Text()
        fill = rule * (room - caption.cell_len)
        return Text.assemble((left + rule, style), title, (fill, style), caption, (rule + right, style))

    def _thumb_rows(self) -> range:
        """The stretch of the right border that shows which part of the body is in sight."""
        body = self.body
        if not body.is_attached or not body.display or not body.size.height or body.rows.count <= body.room:
            return range(0)
        length = max(body.room * body.room // body.rows.count, 1)
        start = body.region.bottom - self.region.y - body.room
        start += round(body.top / (body.rows.count - body.room) * (body.room - length))
        return range(start, start + length)
