"""Messages name a switch by its flag. In the app, it is a row of the conventions dialog."""

import re

from tallygram.settings import SWITCHES

_FLAG = re.compile(r"(?P<verb>\badd )?(?<!\S)--(?P<name>[a-z-]+)(?: (?P<value>[\w-]+))?")


def without_flags(message: str) -> str:
    def named(found: re.Match[str]) -> str:
        switch = SWITCHES.get(found["name"].replace("-", "_"))
        if switch is None:
            return found[0]
        row, value = found["name"].replace("-", "\xa0"), found["value"]
        setting = f"“{row}:\xa0{value}”\xa0(^t)" if value in switch.choices else f"“{row}”\xa0(^t)"
        rest = f" {value}" if value and value not in switch.choices else ""
        return "choose " * bool(found["verb"]) + setting + rest

    return _FLAG.sub(named, message)
