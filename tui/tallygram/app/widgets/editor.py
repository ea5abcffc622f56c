"""The corpus while it is being edited."""

from dataclasses import dataclass
from typing import ClassVar

from rich.text import Text
from textual import events
from textual.binding import Binding, BindingType
from textual.document._document import EditResult, Location
from textual.message import Message
from textual.widgets import TextArea

from tallygram.app.corpus_text import MAX_BYTES, MAX_LINE, fits_editor
from tallygram.app.widgets.field import is_editing_key
from tallygram.render.safe import printable

_FEW_LINES = 400
_OWN_KEYS = ("enter", "up", "down", "pageup", "pagedown")


class Editor(TextArea, inherit_css=False):
    """Leaves pastes to its pane, which first sees whether they fit."""

    COMPONENT_CLASSES = TextArea.COMPONENT_CLASSES
    DEFAULT_CSS = """
    Editor {
        height: 1fr; color: $ink; background: $paper; scrollbar-size: 0 0; overflow: hidden auto;
        & .text-area--cursor { text-style: reverse; }
        & .text-area--selection { text-style: reverse; }
    }
    """
    BINDINGS: ClassVar[list[BindingType]] = [Binding("ctrl+a", "select_all")]

    @dataclass
    class Pasted(Message):
        text: str

    def __init__(self) -> None:
        super().__init__(highlight_cursor_line=False)
        self.cursor_blink = self.match_cursor_bracket = False

    @property
    def offset_of_cursor(self) -> int:
        return len(self.get_text_range((0, 0), self.cursor_location))

    def go_to(self, offset: int) -> None:
        before = self.text[:offset]
        self.move_cursor((before.count("\n"), len(before) - before.rfind("\n") - 1))

    def go_to_first_place(self) -> None:
        """The end of a few lines, to add to them, or else the first word."""
        text = self.text
        self.go_to(len(text) if len(text) < _FEW_LINES else len(text) - len(text.lstrip()))

    def put(self, text: str) -> None:
        if result := self._replace_via_keyboard(text, *self.selection):
            self.move_cursor(result.end_location)

    def check_consume_key(self, key: str, character: str | None = None) -> bool:
        return is_editing_key(key, character) or key in _OWN_KEYS

    def get_line(self, line_index: int) -> Text:
        return Text(printable(self.document.get_line(line_index)), end="", no_wrap=True)

    def _replace_via_keyboard(self, insert: str, start: Location, end: Location) -> EditResult | None:
        first, last = sorted((start, end))
        if fits_editor(
            self.get_text_range((0, 0), first) + insert + self.get_text_range(last, self.document.end)
        ):
            return super()._replace_via_keyboard(insert, start, end)
        self.notify(
            f"The editor holds {MAX_BYTES // 1000} KB, and {MAX_LINE:,} characters a line. "
            "Put a longer text in a file, and open that.",
            severity="error",
        )
        return None

    async def _on_paste(self, event: events.Paste) -> None:
        event.stop().prevent_default()
        self.post_message(self.Pasted(event.text))

    def _on_resize(self, event: events.Resize) -> None:  # type: ignore[override]
        """Wrapping a book takes a while, so it is not done again when only the height has changed."""
        event.prevent_default()
        if self.wrap_width != self.wrapped_document._width:
            self._rewrap_and_refresh_virtual_size()
        self.scroll_cursor_visible()
