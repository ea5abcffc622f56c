"""Drive the app by its keys, and read its screen as text."""

import asyncio
import time
from contextlib import asynccontextmanager

from tallygram.app.app import Workbench  # isort: skip  (it must precede Textual)

from textual import events
from textual.keys import _character_to_key

from tallygram.settings import Settings
from tallygram.teach.workspace import Workspace
from tallygram.text.source import Source

TEA = "I like tea\nI like coffee"


class User:
    """Each method returns once the app has done all that it was asked, in its lanes too."""

    def __init__(self, app, pilot):
        self.app, self.pilot = app, pilot

    @property
    def workspace(self):
        return self.app.workspace

    def send(self, *keys):
        """Press keys, by Textual's names or as characters, without waiting."""
        for key in keys:
            character = key if len(key) == 1 else " " if key == "space" else None
            self.app.post_message(events.Key(_character_to_key(key) if len(key) == 1 else key, character))

    async def press(self, *keys):
        self.send(*keys)
        await self.settle()

    async def type(self, text):
        await self.press(*text)

    async def paste(self, text):
        self.app.post_message(events.Paste(text))
        await self.settle()

    async def click(self, x, y):
        for kind in (events.MouseDown, events.MouseUp):
            self.app.post_message(kind(None, x, y, 0, 0, 1, False, False, False, x, y))
        await self.settle()

    async def resize(self, width, height):
        await self.pilot.resize_terminal(width, height)
        await self.settle()

    async def until(self, text, timeout=30):
        """Wait for text to show, where the app will not settle."""
        deadline = time.monotonic() + timeout
        while text not in self.screen():
            assert time.monotonic() < deadline, f"{text!r} is not on the screen:\n{self.screen()}"
            await asyncio.sleep(0.01)

    async def settle(self, timeout=60):
        deadline, quiet = time.monotonic() + timeout, 0
        while quiet < 3 and self.app.is_running and not self.app._exit:
            assert time.monotonic() < deadline, f"The app is still busy:\n{self.screen()}"
            await asyncio.sleep(0.002)
            quiet = 0 if self._is_busy() else quiet + 1
        if self.app.faults:
            raise self.app.faults.pop()

    def _is_busy(self):
        app, screen = self.app, self.app.screen
        return (
            app.keyboard.waiting
            or any(lane.is_busy for lane in app.lanes)
            or any(node.message_queue_size for node in (app, *screen.walk_children(with_self=True)))
            or screen._layout_required
            or screen._dirty_widgets
            or screen._callbacks
            or app._resize_event
        )

    def screen(self):
        return "\n".join(strip.text.rstrip() for strip in self.app.screen._compositor.render_strips())

    def pane(self, name):
        """The text of one pane, with its border."""
        region = self.app.panes[name].region
        strips = self.app.screen._compositor.render_strips()[region.y : region.bottom]
        return "\n".join(strip.crop(region.x, region.right).text for strip in strips)


@asynccontextmanager
async def running(source=TEA, *, size=(80, 24), settings=None, guest=False, options=None, **fields):
    """Start the app on a text or a Source. `settings` are switches, and `fields` are those of a Workspace."""
    source = Source(texts=(source,)) if isinstance(source, str) else source
    workspace = Workspace(source, Settings.of(**settings or {}), **fields)
    app = Workbench(workspace, guest=guest, **options or {})
    async with app.run_test(size=size) as pilot:
        user = User(app, pilot)
        await user.settle()
        yield user
