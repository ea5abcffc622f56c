"""Help for a pane: what it shows, its keys, and the keys that work everywhere."""

from rich.text import Text

from tallygram.app.actions import TO_TRY, Offer, action, label
from tallygram.app.dialogs.dialog import Dialog
from tallygram.app.panes.pane import Pane
from tallygram.app.state import Snapshot
from tallygram.render.layout import Lines, beside, wrap

_KEYS_WIDTH = 15
_TYPING = "While you type, letters and digits go to the field. Esc leaves it, and Enter goes back in."


class Help(Dialog):
    SIZE = (80, 60)

    def __init__(self, pane: Pane) -> None:
        super().__init__(f"Help: {pane.NAME.capitalize()}")
        self._pane = pane

    def show(self, snapshot: Snapshot) -> None:
        width, keyboard = self.size.width, self.workbench.keyboard
        paragraphs = "\n\n".join(" ".join(part.split()) for part in self._pane.ABOUT.split("\n\n"))
        lines = [
            *wrap(paragraphs, width),
            *_to_try([*keyboard.shared(), *self._pane.offers()], width),
            *_section("In this pane", keyboard.allowed(self._pane.offers()), width),
            *_section("Everywhere", keyboard.shared(), width),
            Text(),
            *wrap(_TYPING, width, "muted"),
        ]
        self.body.show(lines)
        self.fit_height(len(lines))
        self.caption(bottom="↑↓ scroll" if len(lines) > self.size.height else "")

    @action("f1 ? q enter", "")
    def done(self) -> None:
        self.close()


def _to_try(offers: list[Offer], width: int) -> Lines:
    keys = {offer.action.hint: label(offer.action.keys[0]) for offer in offers if offer.action.hint}
    lines = wrap("  ".join(f"{keys[name]}\xa0{name}" for name in TO_TRY if name in keys), width)
    for line in lines:
        line.highlight_regex(r"\b(F\d|[a-z])\b", "key")
    return [Text(), Text("To try", "heading"), *lines]


def _section(heading: str, offers: list[Offer], width: int) -> Lines:
    lines: Lines = []
    for offer in offers:
        if offer.action.title and offer.action.keys:
            keys = wrap(" ".join(map(label, offer.action.keys)), _KEYS_WIDTH - 2, "key")
            lines += beside(keys, wrap(offer.action.title, width - _KEYS_WIDTH), _KEYS_WIDTH)
    return [Text(), Text(heading, "heading"), *lines] if lines else []
