"""A list that narrows as you type."""

from collections.abc import Iterable, Sequence
from typing import Generic, TypeVar

from rich.text import Text
from textual import events
from textual.widget import Widget

from tallygram.app.actions import action
from tallygram.app.dialogs.dialog import Dialog
from tallygram.app.state import Snapshot
from tallygram.app.widgets.field import Field
from tallygram.app.widgets.lines import Rows
from tallygram.render.layout import Lines

T = TypeVar("T")


class Chooser(Dialog, Generic[T]):
    """Give `matching`, `row` and `choose`."""

    def __init__(self, heading: str, placeholder: str) -> None:
        super().__init__(heading)
        self.search = self.field = Field(placeholder=placeholder)
        self._items: Sequence[T] | None = None

    def matching(self, query: str) -> Sequence[T]:
        raise NotImplementedError

    def row(self, item: T, width: int) -> Text:
        raise NotImplementedError

    def choose(self, item: T) -> None:
        raise NotImplementedError

    def header(self, width: int) -> Lines:
        return [Text()]

    @property
    def items(self) -> Sequence[T]:
        if self._items is None:
            self._items = self.matching(self.search.value)
        return self._items

    @property
    def current(self) -> T | None:
        return self.items[self.body.cursor or 0] if self.items else None

    def compose(self) -> Iterable[Widget]:
        yield self.search
        yield self.body

    def show(self, snapshot: Snapshot) -> None:
        width, items = self.size.width, self.items
        header = self.header(width) + ([] if items else [Text("Nothing matches.", "muted")])
        rows = Rows(len(items), lambda start, stop: [self.row(item, width) for item in items[start:stop]])
        self.body.show(rows, header=header, cursor=self.body.cursor or 0)

    def search_again(self) -> None:
        self._items, self.body.cursor = None, None
        self.show(self.workbench.snapshot)

    def on_field_edited(self) -> None:
        self.search_again()

    def on_click(self, event: events.Click) -> None:
        if event.chain == 2 and event.widget is self.body:
            self.accept()

    @action("enter", "", hint="Choose")
    def accept(self) -> None:
        if (item := self.current) is not None:
            self.choose(item)


def has_words(query: str, text: str) -> bool:
    return all(word in text.lower() for word in query.lower().split())
