"""The values of switches, read from what people type and written back."""

import codecs
import re
from collections.abc import Mapping
from fractions import Fraction

from tallygram.errors import InputError, quoted

MAX_ORDER = 5
ORDER_NAMES = ("uniform", "unigram", "bigram", "trigram", "4-gram", "5-gram")
ADDITIONS = ("start", "end", "unk")

_NUMBER = re.compile(r"[+-]?(\d{1,18}/\d{1,18}|(\d{1,18}\.?\d{0,30}|\.\d{1,30})([eE][+-]?[0-2]?\d)?)")


def read_number(name: str, value: object) -> Fraction:
    """Read a fraction or a decimal exactly: 0.1 is 1/10."""
    text = str(value).replace(" ", "").replace("−", "-")
    if not _NUMBER.fullmatch(text) or re.search(r"/0+$", text):
        raise InputError(f"{name} is {quoted(value)}. Give a decimal or a fraction, such as 0.5 or 1/2.")
    return Fraction(text)


def read_whole(name: str, value: object, most: int = 10**15) -> int:
    text = str(value).strip()
    if not re.fullmatch(r"\d{1,18}", text) or not 1 <= int(text) <= most:
        raise InputError(f"{name} is {quoted(value)}. Give a whole number from 1 to {most:,}.")
    return int(text)


def read_order(name: str, value: object) -> int:
    return read_whole(name, value, MAX_ORDER)


def read_k(name: str, value: object) -> Fraction:
    k = read_number(name, value)
    if k <= 0:
        raise InputError(f"{name} is {k}. It is added to every count, so it must be above 0; mle adds none.")
    return k


def read_discount(name: str, value: object) -> Fraction:
    discount = read_number(name, value)
    if not 0 < discount <= 1:
        raise InputError(
            f"{name} is {discount}. It is taken from counts as low as 1, so it must be above 0 and at most 1."
        )
    return discount


def read_share(name: str, value: object) -> Fraction:
    """Read 0.1, 1/10 or 10%."""
    text = str(value).strip()
    share = read_number(name, text.removesuffix("%")) / (100 if text.endswith("%") else 1)
    if not 0 < share < 1:
        raise InputError(f"{name} is {quoted(value)}. Give a share between 0 and 1, such as 0.1 or 10%.")
    return share


def read_weights(name: str, value: object) -> tuple[Fraction, ...]:
    """Read `unigram=1/2,bigram=1/2` into a weight for each order, from the uniform upwards."""
    if isinstance(value, Mapping):
        value = ",".join(f"{order}={weight}" for order, weight in value.items())
    weights: dict[str, Fraction] = {}
    for item in str(value).split(","):
        order, _, weight = (part.strip() for part in item.partition("="))
        if order not in ORDER_NAMES or order in weights:
            raise InputError(
                f"{name} has {quoted(item)}. Write them as unigram=1/2,bigram=1/2, "
                f"naming each of {', '.join(ORDER_NAMES)} at most once."
            )
        weights[order] = read_number(f"The {order} weight", weight)
    if min(weights.values()) < 0:
        raise InputError(f"{name} has a negative weight. Each is a share, from 0 to 1.")
    if (total := sum(weights.values())) != 1:
        raise InputError(f"{name} add up to {total}. They must add up to exactly 1; 1/3 may be a fraction.")
    return tuple(weights.get(order, Fraction(0)) for order in ORDER_NAMES)


def read_additions(name: str, value: object) -> frozenset[str]:
    items = value if isinstance(value, list | tuple | set | frozenset) else str(value).split(",")
    chosen = frozenset(str(item).strip() for item in items)
    if chosen == {"none"}:
        return frozenset()
    if not chosen <= set(ADDITIONS):
        raise InputError(f"{name} is {quoted(value)}. Give none, or any of start,end,unk.")
    return chosen


def read_flag(name: str, value: object) -> bool:
    text = str(value).lower()
    if text not in ("yes", "true", "no", "false"):
        raise InputError(f"{name} is {quoted(value)}. Give yes or no.")
    return text in ("yes", "true")


def read_encoding(name: str, value: object) -> str:
    try:
        # Encoding a string rules out the codecs that are not for text, such as zlib.
        "a".encode(str(value))
    except (LookupError, ValueError):
        raise InputError(f"{name} is {quoted(value)}. Name a text encoding, such as cp1251.") from None
    return codecs.lookup(str(value)).name


def written(value: object) -> str:
    """Write a value as it would be typed."""
    match value:
        case None:
            return "auto"
        case bool():
            return "yes" if value else "no"
        case frozenset():
            return ",".join(item for item in ADDITIONS if item in value) or "none"
        case tuple():
            return ",".join(f"{order}={w}" for order, w in zip(ORDER_NAMES, value, strict=True) if w)
    return str(value)
