"""A one-line field that any paste is safe in."""

from dataclasses import dataclass
from typing import TYPE_CHECKING, cast

from rich.cells import cell_len
from rich.text import Text
from textual import events
from textual.geometry import Region, Size
from textual.message import Message
from textual.strip import Strip
from textual.widgets import Input

from tallygram.app.widgets.canvas import strip_of
from tallygram.render.safe import safe
from tallygram.teach.workspace import MAX_FIELD

if TYPE_CHECKING:
    from tallygram.app.app import Workbench

_EDITING_KEYS = ("left", "right", "home", "end", "backspace", "delete")


def is_editing_key(key: str, character: str | None) -> bool:
    return bool(character and character.isprintable()) or key.rpartition("+")[2] in _EDITING_KEYS


class Field(Input, inherit_css=False):
    """Posts `Field.Edited` when the user changes it. Enter, Tab, ↑ and ↓ are left to its owner's actions.

    With `takes_lines`, a paste of several lines is posted as `Field.Pasted`; otherwise they are joined.
    """

    DEFAULT_CSS = "Field { height: 1; width: 1fr; scrollbar-size: 0 0; overflow: hidden hidden; }"

    @dataclass
    class Edited(Message):
        field: "Field"
        value: str

    @dataclass
    class Pasted(Message):
        field: "Field"
        lines: tuple[str, ...]

    def __init__(self, prompt: str = "> ", placeholder: str = "", *, takes_lines: bool = False) -> None:
        super().__init__(placeholder=placeholder, select_on_focus=False)
        self.prompt, self._takes_lines = prompt, takes_lines
        self.cursor_blink = False
        self.styles.padding = (0, 0, 0, cell_len(prompt))
        self._is_editing, self._left = False, 0

    def show(self, value: str) -> None:
        """Follow the workspace. This posts nothing, and yields to an edit that is still on its way there."""
        if value != self.value and not self._is_editing:
            self.value = value
            self.cursor_position = len(value)

    def validate_virtual_size(self, size: Size) -> Size:
        """The field scrolls its own text, which saves laying out the whole screen at each key."""
        return Size(1, 1)

    def _cell_offset_to_index(self, offset: int) -> int:
        return super()._cell_offset_to_index(offset + self._left)

    def check_consume_key(self, key: str, character: str | None) -> bool:
        return is_editing_key(key, character)

    def replace(self, text: str, start: int, end: int) -> None:
        before = self.value
        if (length := len(before) + len(text) - abs(end - start)) > MAX_FIELD:
            self._refuse(length)
            return
        super().replace(text, start, end)
        self._edited(before)

    def action_delete_left_word(self) -> None:
        before = self.value
        super().action_delete_left_word()
        self._edited(before)

    def action_delete_right_word(self) -> None:
        before = self.value
        super().action_delete_right_word()
        self._edited(before)

    def _edited(self, before: str) -> None:
        if self.value != before:
            self._is_editing = True
            self.post_message(self.Edited(self, self.value))
            cast("Workbench", self.app).keyboard.once_settled(self._settled)

    def _settled(self) -> None:
        self._is_editing = False

    def _refuse(self, length: int) -> None:
        self.notify(
            f"That makes {length:,} characters, and this field holds {MAX_FIELD:,}. "
            "Longer text belongs in the Corpus pane.",
            severity="error",
        )

    def _on_paste(self, event: events.Paste) -> None:
        event.stop().prevent_default()
        if len(event.text) > MAX_FIELD:
            self._refuse(len(event.text))
            return
        lines = tuple(line for line in event.text.replace("\t", " ").splitlines() if line.strip())
        if len(lines) > 1 and self._takes_lines:
            self.post_message(self.Pasted(self, lines))
        else:
            self.replace(" ".join(lines), *self.selection)

    @property
    def _value(self) -> Text:
        return safe(self.value)

    def render_lines(self, crop: Region) -> list[Strip]:
        app, indent = cast("Workbench", self.app), cell_len(self.prompt)
        text = Text.assemble(self._value or Text(self.placeholder, "muted"), " ")
        if self.has_focus:
            start, end = sorted(self.selection)
            text.stylize("reverse", start, max(end, start + 1))
        room, cursor = self.outer_size.width - indent, cell_len(text.plain[: self.cursor_position])
        left = self._left = (
            max(min(self._left, cursor, text.cell_len - room), cursor + 1 - room, 0) if self.value else 0
        )
        right = left + room
        prompt = strip_of(app, Text(self.prompt, "key" if self.has_focus else "muted"), indent)
        line = Strip.join([prompt, strip_of(app, text, right).crop(left, right)])
        return [line.crop(crop.x, crop.right)] * crop.height

    def watch_has_focus(self, _has_focus: bool) -> None:
        self.refresh()
