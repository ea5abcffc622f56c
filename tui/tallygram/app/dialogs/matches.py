"""The conventions that give the user's answer, to adopt one."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from rich.text import Text

from tallygram.app.dialogs.chooser import Chooser, has_words
from tallygram.render.safe import safe
from tallygram.teach.checker import Match

if TYPE_CHECKING:
    from tallygram.app.app import Workbench


class Matches(Chooser[Match]):
    SIZE = (76, 14)

    def __init__(self, matches: Sequence[Match]) -> None:
        super().__init__("Adopt a convention", "Fewest changes first")
        self._matches = matches

    def matching(self, query: str) -> Sequence[Match]:
        return [match for match in self._matches if has_words(query, " ".join(match.args))]

    def row(self, item: Match, width: int) -> Text:
        switches = " ".join(item.args).removeprefix("--").replace(" --", " · ")
        return safe(f"{self._matches.index(item) + 1}. {switches}")

    def choose(self, item: Match) -> None:
        self.close()
        self.workbench.change(settings=item.settings)


def adopt_match(app: "Workbench", matches: Sequence[Match]) -> None:
    if len(matches) > 1:
        app.open(Matches(matches))
    else:
        app.change(settings=matches[0].settings)
