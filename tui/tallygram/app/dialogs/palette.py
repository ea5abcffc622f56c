"""Every action by name, with its key."""

from rich.text import Text

from tallygram.app.actions import TO_TRY, Offer, label
from tallygram.app.dialogs.chooser import Chooser, has_words
from tallygram.app.panes.pane import Pane
from tallygram.app.widgets.canvas import clipped
from tallygram.render.layout import pad


class Palette(Chooser[Offer]):
    def __init__(self) -> None:
        super().__init__("Actions", "Type to find an action")
        app = self.workbench
        others = [offer for pane in app.panes.values() if pane is not app.pane for offer in pane.offers()]
        offers = app.keyboard.allowed([*app.pane.offers(), *app.keyboard.shared(), *others])
        offers.sort(key=lambda offer: offer.action.hint not in TO_TRY)
        self._offers = [offer for offer in offers if offer.action.title]

    def matching(self, query: str) -> list[Offer]:
        found = [offer for offer in self._offers if has_words(query, f"{_place(offer)} {offer.action.title}")]
        return sorted(found, key=lambda offer: not offer.action.title.lower().startswith(query.lower()))

    def row(self, item: Offer, width: int) -> Text:
        keys = Text(" ".join(map(label, item.action.keys[:3])), "key")
        title = Text.assemble((f"{place}: " if (place := _place(item)) else "", "muted"), item.action.title)
        room = width - keys.cell_len
        return Text.assemble(pad(clipped(title, room - 1), room), keys)

    def choose(self, item: Offer) -> None:
        app = self.workbench
        self.close()
        if isinstance(item.owner, Pane):
            app.change(pane=item.owner.NAME)

        def perform() -> None:
            if item.applies:
                app.keyboard.perform(item)
            else:
                app.notify(f'"{item.action.title}" does not apply just now.', severity="warning")

        # After the panes have been drawn again, since an action may rest on what they show.
        app.keyboard.once_settled(perform)


def _place(offer: Offer) -> str:
    return offer.owner.NAME.capitalize() if isinstance(offer.owner, Pane) else ""
