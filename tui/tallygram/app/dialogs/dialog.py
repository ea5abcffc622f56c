"""A box over the panes, which stay live behind it."""

from typing import ClassVar

from tallygram.app.actions import action
from tallygram.app.widgets.frame import Frame


class Dialog(Frame):
    """Open with `workbench.open(dialog)`. It takes every key until it closes.

    `SIZE` is its width and height, border included, where the screen has room.
    """

    DEFAULT_CSS = "Dialog { layer: dialog; margin: 1 0; max-width: 100%; max-height: 100%; }"
    CORNERS = "┏┓┗┛━┃"
    SIZE: ClassVar[tuple[int, int]] = (80, 22)

    def __init__(self, heading: str) -> None:
        super().__init__(heading)
        self.styles.width, self.styles.height = self.SIZE

    def fit_height(self, lines: int) -> None:
        """Be just high enough for this many lines."""
        self.styles.height = lines + 2

    @action("escape", "", hint="Close")
    def close(self) -> None:
        self.workbench.close(self)
