"""The one error that users see."""

_LONGEST = 40


class InputError(ValueError):
    """Input or a setting that cannot be used. The message gives the cause and the remedy."""


def quoted(text: object) -> str:
    """Quote a user's text for a message, cut short if it is long."""
    shown = str(text)
    return f'"{shown}"' if len(shown) <= _LONGEST else f'"{shown[:_LONGEST]}…"'
