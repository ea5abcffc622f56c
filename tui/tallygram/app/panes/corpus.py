"""The Corpus pane: a page of the text or a concordance, and an editor while you type."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

from rich.text import Text
from textual import events
from textual.widget import Widget

from tallygram.app.actions import action
from tallygram.app.corpus_text import SHORT, CorpusText, Found, find, fits_editor, read_text, typed_text
from tallygram.app.panes.pane import Pane
from tallygram.app.state import Snapshot
from tallygram.app.widgets.lines import LinesView, Rows
from tallygram.render.corpus import Page, concordance, how_read, note_lines, paged
from tallygram.render.layout import Lines, wrap
from tallygram.render.safe import safe
from tallygram.settings import Settings
from tallygram.teach.opening import with_source
from tallygram.text.source import Source

if TYPE_CHECKING:
    from tallygram.app.widgets.editor import Editor

_INVITATION = "Type or paste a text, or counts such as a:\xa04,\xa0b:\xa03. ^o opens a file or an example."


class CorpusPane(Pane):
    NAME = "corpus"
    ABOUT = """The text that everything is counted from. Type or paste a text, or a table such as a: 4, b: 3,
    and the other panes follow each key. The top border says how the input was read; R changes that.

    Editing never writes to the file that you opened. Past 250 KB, or 20,000 characters in a line, the pane
    shows the opening and cannot be edited; all of the text is still counted.

    The row selected in Counts is marked here. In a long text you see the lines where it occurs.
    While editing, ^a selects all, ^z undoes and ^y redoes."""

    def __init__(self) -> None:
        super().__init__()
        self._status = LinesView()
        self._editor: Editor | None = None
        self._editor_text = ""
        self._is_editing = False
        self._source: Source | None = None
        self._text: CorpusText | None = None
        self._page, self._found = Page("", ()), Found()
        self._place = 0
        self._wants_typing = False
        self._paging, self._finding = self.new_lane(), self.new_lane()

    def compose(self) -> Iterable[Widget]:
        self._status.display = False
        yield self.body
        yield self._status

    @property
    def is_editable(self) -> bool:
        return self._text is not None and not self._text.limit

    def show(self, snapshot: Snapshot) -> None:
        self._follow_source(snapshot)
        text = self._text or CorpusText()
        is_stale = self._is_editing and (not self.is_editable or self._editor_text != text.text)
        if is_stale or (self._wants_typing and self._text and self.is_active):
            self.enter()
        if not self._is_editing:
            self._paging.run(paged, text.text, self.size.width - 1, then=self._take_page)
            self._look_for_selected(snapshot, text.text)
            self._draw_body(snapshot)
        status = self._status_lines(snapshot)
        self._status.display = bool(status)
        self._status.fit(status)
        is_read = (snapshot.corpus and snapshot.source == snapshot.workspace.source) or self._is_editing
        notes = 0 if self.is_zoomed else len(self._notes(snapshot))
        self.caption(
            how_read(snapshot.corpus, self.size.width - 13) if snapshot.corpus and is_read else "",
            ("" if self._is_editing else self._found.caption)
            or (text.limit and f"read-only: {text.limit}")
            or f"zoom for {'the note' if notes == 1 else f'{notes} notes'}" * bool(notes),
        )

    def let_go(self) -> None:
        if not self.display:
            self.lane.cancel()
            self._finding.cancel()

    def _follow_source(self, snapshot: Snapshot) -> None:
        source, settings = snapshot.workspace.source, snapshot.workspace.settings
        if source != self._source:
            self._source, self._text = source, typed_text(source)
            self.lane.cancel()
            if not self._is_editing:
                self._page, self._found, self._place, self.body.top = Page("", ()), Found(), 0, 0
                self._paging.cancel()
                self._finding.cancel()
        if source != Source(texts=source.texts[:1]) and not snapshot.is_behind:
            decoding = Settings(encoding=settings.encoding, gutenberg=settings.gutenberg)
            reading = snapshot.reading if snapshot.source == source else None
            self.lane.run(read_text, source, decoding, reading, then=self._take_text)

    def _look_for_selected(self, snapshot: Snapshot, text: str) -> None:
        gram = snapshot.workspace.counts.selected
        if gram and snapshot.reading and snapshot.source == snapshot.workspace.source:
            arguments = (snapshot.reading, snapshot.settings, gram, text, self._finding.progress)
            self._finding.run(find, *arguments, then=self._take_found)
        else:
            self._finding.cancel()
            self._found = Found()

    def _take_text(self, text: CorpusText) -> None:
        self._text = text
        self.redraw()

    def _take_page(self, page: Page) -> None:
        self._page = page
        self.redraw()
        self._reveal()

    def _take_found(self, found: Found) -> None:
        self._found = found
        self.redraw()
        self._reveal()

    def _reveal(self) -> None:
        if self._found.lines:
            self.body.scroll_to_row(0)
        else:
            self.body.reveal(self._page.row_at(self._found.marks[0][0] if self._found.marks else self._place))

    def _draw_body(self, snapshot: Snapshot) -> None:
        width, page, found = self.size.width, self._page, self._found
        if found.lines:
            self.body.show(Rows(len(found.lines), lambda a, b: concordance(found.lines, a, b, width)))
        elif self._text is None:
            self.body.show([safe(f"Reading {snapshot.workspace.source.name}…", "muted")])
        else:
            self.body.show(Rows(len(page.rows), lambda a, b: page.lines(a, b, found.marks)))

    def _notes(self, snapshot: Snapshot) -> Sequence[str]:
        is_current = snapshot.source == snapshot.workspace.source and not snapshot.problem
        return snapshot.corpus.notes if snapshot.corpus and is_current and not self._found.lines else ()

    def _status_lines(self, snapshot: Snapshot) -> Lines:
        width, height = self.size
        if snapshot.problem:
            lines = wrap(snapshot.problem, width, "bad")
            most = height - 2 if self._text and self._text.text else height - 1
        elif not snapshot.workspace.source:
            lines, most = wrap(_INVITATION, width, "muted"), height - 1
        else:
            lines, most = (
                note_lines(self._notes(snapshot), width, height, in_full=self.is_zoomed),
                height // 2,
            )
        if len(lines) > most > 0:
            return [*lines[: most - 1], Text(lines[most - 1].plain[: width - 1] + "…", lines[0].style)]
        return lines[: max(most, 0)]

    # Editing. The editor is in sight only while it has the keyboard, so that it costs nothing otherwise.

    def enter(self, field: Widget | None = None) -> None:
        """A long text is entered to be read, and is edited only on request."""
        self._wants_typing = self._text is None and field is not self
        is_short = self._text is not None and len(self._text.text) <= SHORT
        if self.is_editable and field is not self and (is_short or field):
            self._edit()
        else:
            self._stop_editing()
            self.screen.set_focus(self, scroll_visible=False)

    def _edit(self) -> None:
        assert self._text is not None
        from tallygram.app.widgets.editor import Editor

        if self._editor is None:
            self._editor = Editor()
            self.mount(self._editor, before=self._status)
        if self._editor_text != self._text.text:
            self._editor_text = self._text.text
            with self._editor.prevent(Editor.Changed):
                self._editor.load_text(self._editor_text)
            self._editor.go_to_first_place()
        if len(self._page.rows) > self.body.room and not self._is_editing and not self._found.lines:
            row = self._page.row_at(self._editor.offset_of_cursor)
            if not self.body.top <= row < self.body.top + self.body.room:
                self._editor.go_to(self._page.rows[self.body.top][0])
        self._is_editing, self._editor.display, self.body.display = True, True, False
        self.screen.set_focus(self._editor, scroll_visible=False)
        self.call_later(self.redraw)

    def leave_field(self) -> None:
        self.enter(self)

    def _stop_editing(self) -> None:
        if self._editor and self._is_editing:
            self._is_editing, self._editor.display, self.body.display = False, False, True
            self._place = self._editor.offset_of_cursor
            self.call_later(self.redraw)

    def on_descendant_blur(self) -> None:
        if not self.is_typing and not self.workbench.dialogs:
            self._stop_editing()

    def on_text_area_changed(self) -> None:
        if self._editor and (text := self._editor.text) != self._editor_text:
            self._editor_text = text
            self._source, self._text = Source(texts=(text,) if text else ()), CorpusText(text)
            self.change(source=self._source)

    def on_editor_pasted(self, event: Editor.Pasted) -> None:
        self._paste(event.text)

    def on_paste(self, event: events.Paste) -> None:
        event.stop()
        self._paste(event.text)

    def _paste(self, pasted: str) -> None:
        text = pasted.replace("\r\n", "\n").replace("\r", "\n")
        if self.is_editable and fits_editor(text):
            self._edit()
            if self._editor:
                self._editor.put(text)
        elif text.strip():
            self.workbench.work.replace(with_source(self.workspace, Source(texts=(text,))), is_safe=False)

    def on_click(self) -> None:
        if not self.is_typing:
            self.enter()

    @action(
        "enter i", "Edit the text", hint="Edit", when=lambda pane: pane.is_editable and not pane.is_typing
    )
    def start_typing(self) -> None:
        self._edit()

    @action("f2 e", "Empty the corpus, to type or paste another", hint="Empty")
    def empty(self) -> None:
        self.workbench.work.replace(with_source(self.workspace, Source()), then=self._type_afresh)

    def _type_afresh(self) -> None:
        self.workbench.keyboard.once_settled(self.enter)

    @action(
        "escape",
        "Unmark the selected row",
        when=lambda pane: pane.workspace.counts.selected and not pane.is_typing,
    )
    def unmark(self) -> None:
        self.change(counts=replace(self.workspace.counts, selected=()))
