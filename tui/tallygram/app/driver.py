"""Textual's terminal driver, made fit for a slow link that drops."""

import os
import re
import select
import signal
from codecs import getincrementaldecoder
from collections.abc import Iterator

from textual import events
from textual._xterm_parser import XTermParser
from textual.drivers.linux_driver import LinuxDriver
from textual.message import Message

_PASTE_START, _PASTE_END = b"\x1b[200~", b"\x1b[201~"
# After tmux or SSH reconnects, a terminal may report the mouse in this old form, which is not UTF-8.
_OLD_MOUSE = re.compile(rb"\x1b\[M...", re.DOTALL)
_UNFINISHED = re.compile(rb"\x1b\[(?:M.{0,2}|2|20|200)\Z", re.DOTALL)
_STYLED = re.compile(r"\x1b\[([0-9;]+)m([^\x1b]*)\x1b\[0m")
_STYLE_PARTS = re.compile(r"((?:\d;)*)((?:38;2(?:;\d+){3}|38;5;\d+);)((?:48;2(?:;\d+){3}|48;5;\d+);)")


class Incoming:
    """Turns a terminal's bytes into events. A paste is cut out whole, as Textual's parser takes seconds a MB.

    Of a paste over `limit` bytes only the first `limit` + 1 are kept: enough to see that it is too long.
    """

    def __init__(self, limit: int) -> None:
        self.parser, self._limit = XTermParser(), limit
        self._decode = getincrementaldecoder("utf-8")("ignore").decode
        self._held = b""
        self._paste: bytearray | None = None

    def feed(self, data: bytes) -> Iterator[Message]:
        data, self._held = self._held + data, b""
        while data:
            if self._paste is None:
                keys, found, data = data.partition(_PASTE_START)
                keys = _OLD_MOUSE.sub(b"", keys)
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


def shortened(output: str) -> str:
    """Send a colour only when it changes. Textual sets and resets both colours around each run of text."""
    pieces: list[str] = []
    position, current = 0, None
    for run in _STYLED.finditer(output):
        between, position = output[position : run.start()], run.end()
        parts = _STYLE_PARTS.fullmatch(run[1] + ";")
        style = parts.groups() if parts else None
        if current and (
            style is None or style[0] != current[0] or not re.fullmatch(r"(\x1b\[\d+;\d+H|\n)*", between)
        ):
            pieces.append("\x1b[0m")
            current = None
        if style is None:
            pieces += (between, run[0])
            continue
        codes = "".join(new for new, old in zip(style, current or ("", "", ""), strict=True) if new != old)
        pieces += (between, f"\x1b[{codes[:-1]}m" if codes else "", run[2])
        current = style
    return "".join((*pieces, "\x1b[0m" if current else "", output[position:]))


class SteadyDriver(LinuxDriver):
    def write(self, data: str) -> None:
        super().write(shortened(data))

    def run_input_thread(self) -> None:
        incoming = Incoming(self._app.paste_limit)  # type: ignore[attr-defined]
        while not self.exit_event.is_set():
            if select.select([self.fileno], [], [], 0.05)[0]:
                try:
                    data = os.read(self.fileno, 1 << 16)
                except OSError:
                    data = b""
                if not data:  # The terminal has gone: end as on a hang-up, and do not spin.
                    os.kill(os.getpid(), signal.SIGHUP)
                    return
                for event in incoming.feed(data):
                    self.process_message(event)
            for event in incoming.parser.tick():
                self.process_message(event)
