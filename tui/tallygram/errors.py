"""The one error that users see."""


class InputError(ValueError):
    """Input or a setting that cannot be used. The message gives the cause and the remedy."""


def quoted(text: object, limit: int = 40) -> str:
    """Quote a user's text for a message, cut short if it is long."""
    shown = str(text)
    return f'"{shown}"' if len(shown) <= limit else f'"{shown[:limit]}…"'
