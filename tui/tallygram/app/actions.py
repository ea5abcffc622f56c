"""An action is declared once, and gives its keys, footer hint, help row and palette entry."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from types import ModuleType
from typing import Any, TypeVar

F = TypeVar("F", bound=Callable[[Any], object])

# The hints of what a newcomer would not think to look for. They open the help, and end a wide footer.
TO_TRY = ("Lessons", "Shuffle", "Compare", "Generate", "Answer", "Practice")

_LABELS = {"left": "←", "right": "→", "up": "↑", "down": "↓", "escape": "Esc", "delete": "Del"}
_LABELS |= {"pageup": "PgUp", "pagedown": "PgDn"}


@dataclass(frozen=True)
class Action:
    keys: tuple[str, ...]
    title: str
    function: Callable[[Any], object]
    hint: str = ""
    when: Callable[[Any], object] | None = None
    uses_host: bool = False


@dataclass(frozen=True)
class Offer:
    """An action together with the pane, dialog or app that it acts on."""

    action: Action
    owner: object

    @property
    def applies(self) -> bool:
        return self.action.when is None or bool(self.action.when(self.owner))


def action(
    keys: str,
    title: str,
    *,
    hint: str = "",
    when: Callable[[Any], object] | None = None,
    uses_host: bool = False,
) -> Callable[[F], F]:
    """Make an action of a method of a pane or dialog, or of a function that takes the app.

    `keys` are separated by spaces: Textual's names (`f2 ctrl+t left`) or characters (`a ? [`). Keys that
    a field needs act only outside it. `title` stands in the help and the palette, unless it is empty.
    `hint` stands in the footer. `when` takes the same owner. Guests lack an action that `uses_host`.
    """

    def declare(function: F) -> F:
        vars(function)["action"] = Action(tuple(keys.split()), title, function, hint, when, uses_host)
        return function

    return declare


@cache
def declared_in(place: type | ModuleType) -> tuple[Action, ...]:
    """The actions of a module, or of a class and then its bases, as they were declared."""
    members: dict[str, object] = {}
    for namespace in place.__mro__ if isinstance(place, type) else (place,):
        for name, member in vars(namespace).items():
            members.setdefault(name, member)
    found = (getattr(member, "action", None) for member in members.values() if callable(member))
    return tuple(item for item in found if isinstance(item, Action))


def label(key: str) -> str:
    """A key as the footer and the help write it: ^t, F1, Enter, ←."""
    if key.startswith("ctrl+"):
        return "^" + label(key.removeprefix("ctrl+"))
    if key.startswith("shift+"):
        return "Shift+" + label(key.removeprefix("shift+"))
    return key if len(key) == 1 else _LABELS.get(key, key.capitalize())
