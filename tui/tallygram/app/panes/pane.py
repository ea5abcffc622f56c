"""What the four panes share."""

from typing import ClassVar

from tallygram.app.actions import action
from tallygram.app.widgets.frame import Frame
from tallygram.teach.workspace import PANES


class Pane(Frame):
    """`NAME` is one of the workspace's panes, and `ABOUT` is the text that opens its help."""

    NAME: ClassVar[str]
    ABOUT: ClassVar[str]

    def __init__(self) -> None:
        super().__init__(f"{PANES.index(self.NAME) + 1} {self.NAME.capitalize()}", id=self.NAME)

    @property
    def is_zoomed(self) -> bool:
        return self.workspace.zoom and self.workspace.pane == self.NAME

    @action("escape", "", when=lambda pane: pane.is_typing)
    def stop_typing(self) -> None:
        self.leave_field()

    @action(
        "enter i", "", hint="Type", when=lambda pane: pane.field and pane.field.display and not pane.is_typing
    )
    def start_typing(self) -> None:
        self.enter()
