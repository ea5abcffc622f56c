"""The characters that a terminal would obey rather than draw."""

import re

# Control characters, direction overrides, line separators, and the surrogates of undecodable file names.
_UNSAFE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u061c\u200e\u200f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")


def _picture(match: re.Match[str]) -> str:
    code = ord(match[0])
    return chr(0x2400 + code) if code < 0x20 else "\ufffd"


def printable(text: str) -> str:
    """Replace each character that a terminal would obey with one that it draws: ESC becomes ␛."""
    return _UNSAFE.sub(_picture, text)


def escaped(json_text: str) -> str:
    """Write those characters as escapes, which leaves the JSON's meaning as it was."""
    return _UNSAFE.sub(lambda match: f"\\u{ord(match[0]):04x}", json_text)
