"""The Lengths pane."""

from tallygram.app.panes.pane import Pane


class LengthsPane(Pane):
    NAME = "lengths"
    ABOUT = ""
