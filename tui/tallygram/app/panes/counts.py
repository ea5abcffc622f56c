"""The Counts pane."""

from tallygram.app.panes.pane import Pane


class CountsPane(Pane):
    NAME = "counts"
    ABOUT = ""
