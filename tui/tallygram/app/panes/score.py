"""The Score pane."""

from collections.abc import Iterable

from textual.widget import Widget

from tallygram.app.panes.pane import Pane
from tallygram.app.state import Snapshot
from tallygram.app.widgets.field import Field


class ScorePane(Pane):
    NAME = "score"
    ABOUT = ""

    def __init__(self) -> None:
        super().__init__()
        self.sentence = self.field = Field(placeholder="Type a sentence")

    def compose(self) -> Iterable[Widget]:
        yield self.sentence
        yield self.body

    def show(self, snapshot: Snapshot) -> None:
        self.sentence.show(snapshot.workspace.sentence)

    def on_field_edited(self, event: Field.Edited) -> None:
        self.change(sentence=event.value)
