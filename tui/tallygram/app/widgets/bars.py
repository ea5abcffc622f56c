"""The top line and the footer."""

from rich.text import Text
from textual import events

from tallygram.app.actions import TO_TRY, Offer, label
from tallygram.app.widgets.canvas import Canvas, clipped
from tallygram.render.convention import convention
from tallygram.render.layout import Lines, bar, pad, wrap
from tallygram.render.safe import safe

_NOTICE_LINES = 4
# When the footer is full, the first of these make way for a pane's own hints, and those for the last.
_FIRST_TO_GO, _LAST_TO_GO = ("Open", "Zoom", "Conventions"), ("Pane", "Quit")
_EXTRAS = (*TO_TRY, "More")


class TopLine(Canvas):
    """The corpus and the convention that the numbers on screen were made with."""

    DEFAULT_CSS = "TopLine { height: 1; }"

    def follow(self) -> None:
        """Take up to three lines rather than cut the convention short, if the screen can spare them."""
        width, height = self.app.size
        self.styles.height = min(len(self.picture(width, height)), max(min(height // 8, 3), 1))
        self.repaint()

    def picture(self, width: int, height: int) -> Lines:
        snapshot = self.workbench.snapshot
        stated = convention(snapshot.settings)
        name = safe(snapshot.corpus.name if snapshot.corpus else snapshot.workspace.source.name, "word")
        room = width - len(stated) - 4
        if room >= -2:
            brand = Text("tallygram  " if room >= 11 + name.cell_len else "", "heading")
            lead = clipped(Text.assemble(brand, name), room) if room >= 3 else Text()
            lines = [Text.assemble(" ", pad(lead, room + 2), stated)]
        else:
            joined = stated.replace(" ", "\xa0").replace("·\xa0", "· ")
            lines = [Text.assemble(" ", line) for line in wrap(joined, width - 2)]
            if len(lines) > height:
                lines = [*lines[: height - 1], clipped(lines[height - 1] + " …", width)]
        for line in lines:
            line.highlight_words(["·"], "muted")
        return lines

    def on_click(self) -> None:
        self.app.post_message(events.Key("ctrl+t", None))


class Footer(Canvas):
    """The keys that apply now, or a notice until the next key."""

    DEFAULT_CSS = "Footer { height: 1; dock: bottom; layer: notice; }"

    def __init__(self) -> None:
        super().__init__()
        self.notice, self._is_due = ("", ""), False
        self._targets: list[tuple[int, Offer]] = []

    def repaint(self) -> None:
        """Once for a key, however many of the panes ask."""
        if not self._is_due:
            self._is_due = self.call_later(self._repaint_now)

    def _repaint_now(self) -> None:
        self._is_due = False
        super().repaint()

    def say(self, message: str, style: str = "") -> None:
        if (message, style) != self.notice:
            self.notice = (message[:1000], style)
            self.styles.height = len(self._notice_lines(self.app.size.width))
            self.repaint()

    def picture(self, width: int, height: int) -> Lines:
        self._targets = []
        if self.notice[0]:
            return self._notice_lines(width)
        progress = Text()
        if stage := self.workbench.snapshot.progress:
            progress = Text.assemble(
                stage[0][:24] or "Working", " ▕", (bar(stage[1], 10), "bar"), f"▏{stage[1]:4.0%} "
            )
        room = width - progress.cell_len
        line = Text(" ")
        for offer, hint in self._hints(room - 1):
            line += hint
            self._targets.append((line.cell_len, offer))
        return [Text.assemble(pad(line, room), progress)]

    def _notice_lines(self, width: int) -> Lines:
        message, style = self.notice
        lines = wrap(message, width - 2, style)[: min(_NOTICE_LINES, max(self.app.size.height // 2, 1))]
        return [Text.assemble(" ", line) for line in lines]

    def _hints(self, room: int) -> list[tuple[Offer, Text]]:
        """One hint for each name, with the first key of each action that shares the name."""
        app = self.workbench
        keys: dict[str, tuple[Offer, list[str]]] = {}
        for offer in sorted(app.keyboard.offers(), key=lambda offer: offer.owner is not app):
            if offer.action.hint and (key := app.keyboard.key_for(offer)):
                keys.setdefault(offer.action.hint, (offer, []))[1].append(label(key))
        hints = {
            name: (offer, Text.assemble(("/".join(labels), "key"), " ", (name, "muted"), "  "))
            for name, (offer, labels) in keys.items()
        }
        if app.lesson_bar.lesson:
            hints.pop("Lessons", None)
        hints |= {name: hints.pop(name) for name in _EXTRAS if name in hints}
        own = [name for name in hints if name not in ("Help", *_EXTRAS, *_FIRST_TO_GO, *_LAST_TO_GO)]
        # A zoomed pane keeps the way back in sight.
        first = [name for name in _FIRST_TO_GO if name != "Zoom" or not app.workspace.zoom]
        last = (_LAST_TO_GO[0], *own[1::-1], "Zoom", _LAST_TO_GO[1])
        for name in (*TO_TRY[::-1], "More", *first, *own[:1:-1], *last):
            if sum(hint.cell_len for _, hint in hints.values()) <= room + 2:
                break
            hints.pop(name, None)
        return list(hints.values())

    def on_click(self, event: events.Click) -> None:
        if offer := next((offer for end, offer in self._targets if event.x < end), None):
            self.workbench.keyboard.perform(offer)
