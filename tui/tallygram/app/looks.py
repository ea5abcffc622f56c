"""Themes: a colour for each role that the views name."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from platformdirs import user_config_path
from textual.theme import Theme

from tallygram.errors import InputError
from tallygram.render.layout import TERMINAL_STYLES
from tallygram.saving import save_text


@dataclass(frozen=True)
class Look:
    """`page` is the style under everything, and `roles` are drawn over it."""

    theme: Theme
    page: str
    roles: Mapping[str, str]


def _look(name: str, *, dark: bool, chosen: str, mark: str, **colours: str) -> Look:
    paper, ink, accent = colours["paper"], colours["ink"], colours["accent"]
    roles = {role: colours[role] for role in ("word", "bar", "law", "muted", "good", "warning", "border")}
    roles |= {
        "heading": f"bold {accent}",
        "answer": f"bold {colours['good']}",
        "bad": f"bold {colours['bad']}",
        "key": f"bold {colours['warning']}",
        "chosen": f"bold {chosen}",
        "mark": f"bold underline {mark}",
        "focus": accent,
        "badge": f"bold {paper} on {accent}",
    }
    variables = {"ink": ink, "paper": paper}
    theme = Theme(name, primary=accent, foreground=ink, background=paper, dark=dark, variables=variables)
    return Look(theme, f"{ink} on {paper}", roles)


# The colours are all among xterm's 256, so a terminal without true colour shows the same picture.
LOOKS = {
    "dark": _look(
        "dark",
        dark=True,
        chosen="on #3a3a3a",
        mark="#ffd787 on #303030",
        paper="#121212",
        ink="#dadada",
        accent="#5fafff",
        word="#87d7d7",
        bar="#5f87d7",
        law="#ff87af",
        muted="#949494",
        good="#87d787",
        warning="#ffd787",
        bad="#ff8787",
        border="#585858",
    ),
    "light": _look(
        "light",
        dark=False,
        chosen="on #d7d7ff",
        mark="on #ffffaf",
        paper="#ffffff",
        ink="#262626",
        accent="#005fd7",
        word="#005f87",
        bar="#5f87d7",
        law="#d7005f",
        muted="#626262",
        good="#005f00",
        warning="#875f00",
        bad="#af0000",
        border="#a8a8a8",
    ),
    "high-contrast": _look(
        "high-contrast",
        dark=True,
        chosen="on #00005f",
        mark="#000000 on #ffff00",
        paper="#000000",
        ink="#ffffff",
        accent="#ffff00",
        word="#00ffff",
        bar="#00d7ff",
        law="#ff87ff",
        muted="#dadada",
        good="#00ff00",
        warning="#ffff00",
        bad="#ff8787",
        border="#ffffff",
    ),
    # The terminal's own 16 colours, which is also what remains under NO_COLOR.
    "terminal": Look(
        Theme(
            "terminal",
            primary="ansi_cyan",
            foreground="ansi_default",
            background="ansi_default",
            ansi=True,
            variables=dict.fromkeys(("ink", "paper", "ansi-background", "ansi-foreground"), "ansi_default"),
        ),
        "none",
        {
            **TERMINAL_STYLES,
            "mark": "reverse",
            "border": "dim",
            "focus": "bold cyan",
            "badge": "bold reverse cyan",
        },
    ),
}


def _memory() -> Path:
    return user_config_path("tallygram") / "theme"


def remembered() -> str | None:
    with suppress(OSError, UnicodeError):
        if (name := _memory().read_text().strip()) in LOOKS:
            return name
    return None


def remember(name: str) -> None:
    try:
        _memory().parent.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise InputError(f"The theme will not be remembered: {error.filename}: {error.strerror}.") from None
    save_text(_memory(), name + "\n", overwrite=True)
