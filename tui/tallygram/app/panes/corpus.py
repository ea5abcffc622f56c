"""The Corpus pane."""

from tallygram.app.panes.pane import Pane


class CorpusPane(Pane):
    NAME = "corpus"
    ABOUT = ""
