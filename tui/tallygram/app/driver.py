"""Textual's terminal driver, made fit for a slow link that drops."""

import os
import re
import select
import signal
import time
from codecs import getincrementaldecoder
from collections.abc import Iterator
from typing import TYPE_CHECKING, cast

from textual import events
from textual._xterm_parser import XTermParser
from textual.drivers.linux_driver import LinuxDriver
from textual.message import Message

if TYPE_CHECKING:
    from tallygram.app.app import Workbench

_PASTE_START, _PASTE_END = b"\x1b[200~", b"\x1b[201~"
# After tmux or SSH reconnects, a terminal may report the mouse in this old form, which is not UTF-8.
_OLD_MOUSE = re.compile(rb"\x1b\[M...", re.DOTALL)
_UNFINISHED = re.compile(rb"(?:(?<=.)\x1b|\x1b\[(?:M.{0,2}|2|20|200)?)\Z", re.DOTALL)
# Textual reads Esc with a digit close behind it as a Mac's Option key: "™" for 2. This form of Esc is plain.
_ESCAPE_BEFORE_DIGIT, _PLAIN_ESCAPE = re.compile(rb"\x1b(?=\d)"), b"\x1b[27u"
_BURST, _CONTROL = 1000, re.compile(rb"[\x00-\x08\x0e-\x1f\x7f]")
_MOST_WAITING = 2000


class Incoming:
    """Turns a terminal's bytes into events. A paste is cut out whole, as Textual's parser takes seconds a MB.

    Of a paste over `limit` bytes only the first `limit` + 1 are kept: enough to see that it is too long.
    """

    def __init__(self, limit: int) -> None:
        self.parser, self._limit = XTermParser(), limit
        self._decode = getincrementaldecoder("utf-8")("ignore").decode
        self._held = b""
        self._paste: bytearray | None = None
        self._burst = bytearray()

    def feed(self, data: bytes) -> Iterator[Message]:
        if self._paste is None and (self._burst or len(data) >= _BURST) and not _CONTROL.search(data):
            self._burst += data[: self._limit + 1 - len(self._burst)]
            return
        yield from self._end_burst()
        data, self._held = self._held + data, b""
        while data:
            if self._paste is None:
                keys, found, data = data.partition(_PASTE_START)
                keys = _ESCAPE_BEFORE_DIGIT.sub(_PLAIN_ESCAPE, _OLD_MOUSE.sub(b"", keys))
                if found:
                    self._paste = bytearray()
                elif unfinished := _UNFINISHED.search(keys):
                    keys, self._held = keys[: unfinished.start()], unfinished[0]
                if text := self._decode(keys):
                    yield from self.parser.feed(text)
            else:
                pasted, found, data = data.partition(_PASTE_END)
                if not found:
                    pasted, self._held = pasted[: -len(_PASTE_END)], pasted[-len(_PASTE_END) :]
                self._paste += pasted[: self._limit + 1 - len(self._paste)]
                if found:
                    yield events.Paste(self._paste.decode(errors="replace"))
                    self._paste = None

    def pause(self) -> Iterator[Message]:
        """Nothing more has come, so let go of what was waiting to be completed."""
        yield from self._end_burst()
        if self._paste is None and self._held:
            yield from self.parser.feed(self._decode(self._held))
            self._held = b""

    def _end_burst(self) -> Iterator[Message]:
        """A burst of text is a paste from a terminal that does not mark them."""
        if self._burst:
            yield events.Paste(self._burst.decode(errors="replace"))
            self._burst.clear()


class SteadyDriver(LinuxDriver):
    def run_input_thread(self) -> None:
        app = cast("Workbench", self._app)
        incoming, watch_until = Incoming(app.paste_limit), 0.0
        while not self.exit_event.is_set():
            if len(app.keyboard.waiting) + app.message_queue_size > _MOST_WAITING:
                self.exit_event.wait(0.05)
                continue
            if not select.select([self.fileno], [], [], 0.03 if time.monotonic() < watch_until else 0.25)[0]:
                arrived = incoming.pause()
            elif data := self._read():
                arrived = incoming.feed(data)
                # Only a pause tells Esc from the start of a sequence, or ends a burst.
                if b"\x1b" in data or len(data) >= _BURST:
                    watch_until = time.monotonic() + 0.3
            else:  # The terminal has gone: end as on a hang-up, and do not spin.
                os.kill(os.getpid(), signal.SIGHUP)
                return
            for event in (*arrived, *incoming.parser.tick()):
                self.process_message(event)

    def _read(self) -> bytes:
        try:
            return os.read(self.fileno, 1 << 16)
        except OSError:
            return b""
