"""Sends each key to its action or its field, in the order typed, even when a slow link brings many at once.

Textual hands a key to the focused widget and goes straight on to the next, which can then overtake a
change of focus, or read a value that the first has not yet changed.
"""

from __future__ import annotations

import asyncio
import time
from collections import deque
from collections.abc import Awaitable, Callable
from typing import TYPE_CHECKING

from textual import events

from tallygram.app.actions import Offer, declared_in
from tallygram.app.commands import MODULES

if TYPE_CHECKING:
    from tallygram.app.app import Workbench

_PATIENCE, _QUICK_TURNS = 1.0, 8
_EVEN_IN_DIALOGS = ("ctrl+q", "f10")


class Keyboard:
    def __init__(self, app: Workbench, forward: Callable[[events.Event], Awaitable[None]]) -> None:
        self._app, self._forward = app, forward
        self.waiting: deque[events.Key | events.Paste | Callable[[], object]] = deque()
        self._delivered, self._turns = 0.0, 0
        self._is_scheduled = False

    def add(self, event: events.Key | events.Paste) -> None:
        if isinstance(event, events.Key) and event.key[:-1] == "alt+":
            # Esc and a quick key after it arrive as one.
            self.waiting += (events.Key("escape", None), events.Key(event.key[-1], event.key[-1]))
        else:
            self.waiting.append(event)
        self._schedule()

    def once_settled(self, callback: Callable[[], object]) -> None:
        """Call back when the latest key has had its effect, and before the next key."""
        self.waiting.appendleft(callback)
        self._schedule()

    def shared(self) -> list[Offer]:
        """The app's own actions."""
        return self.allowed(
            [Offer(action, self._app) for module in MODULES for action in declared_in(module)]
        )

    def allowed(self, offers: list[Offer]) -> list[Offer]:
        return [offer for offer in offers if not (self._app.is_guest and offer.action.uses_host)]

    def offers(self) -> list[Offer]:
        """The actions that apply now. The first that has a key wins it."""
        shared = [] if self._app.dialogs else self.shared()
        return [offer for offer in self.allowed(self._app.front.offers()) + shared if offer.applies]

    def key_for(self, offer: Offer) -> str:
        """The key to suggest: the first, or its plain twin where no field would take that."""
        keys = [key for key in offer.action.keys if not self._is_typed(key, key if len(key) == 1 else None)]
        twins = [key for key in keys if len(key) == 1 and offer.owner is self._app]
        return next(iter(twins + keys), "")

    def perform(self, offer: Offer) -> None:
        with self._app.guarded():
            offer.action.function(offer.owner)
        self._app.footer.repaint()

    def _is_typed(self, key: str, character: str | None) -> bool:
        focused = self._app.focused
        return focused is not None and focused.check_consume_key(key, character)

    def _schedule(self) -> None:
        if self.waiting and not self._is_scheduled:
            self._is_scheduled = True
            self._app.call_later(self._next)

    async def _next(self) -> None:
        # A few turns of the loop pass a key's messages on. A wait for the next frame should not spin.
        await asyncio.sleep(0 if self._turns < _QUICK_TURNS else 0.002)
        self._turns += 1
        if self._is_settled() or time.monotonic() - self._delivered > _PATIENCE:
            event, self._turns = self.waiting.popleft(), 0
            if isinstance(event, events.Event):
                await self._deliver(event)
                self._delivered = time.monotonic()
            else:
                event()
        self._is_scheduled = False
        self._schedule()

    def _is_settled(self) -> bool:
        app = self._app
        nodes = (app, app.front, *app.front.children, *app.front.ancestors)
        is_drawn = (app.front.is_drawn or min(app.size) < 5) and not app.screen._layout_required
        return is_drawn and not any(node.message_queue_size for node in nodes)

    async def _deliver(self, event: events.Key | events.Paste) -> None:
        app = self._app
        app.footer.say("")
        app.refocus()
        if isinstance(event, events.Paste) and len(event.text.encode(errors="replace")) > app.paste_limit:
            app.complain(
                f"That paste is over {app.paste_limit // 1000:,} KB, the most that is taken at once."
            )
            return
        if isinstance(event, events.Paste) and app.front.field and not app.front.is_typing:
            app.front.enter()
        if isinstance(event, events.Key) and not self._is_typed(event.key, event.character):
            name = event.character if event.is_printable and event.key != "space" else event.key
            offers = self.offers() + (self.shared() if name in _EVEN_IN_DIALOGS else [])
            if offer := next((offer for offer in offers if name in offer.action.keys), None):
                self.perform(offer)
                return
            if event.key.endswith("tab"):
                return  # Textual would move the focus out of a dialog.
        if app.front.is_typing or isinstance(event, events.Paste):
            await self._forward(event)
