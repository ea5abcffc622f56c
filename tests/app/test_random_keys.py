import random

import pytest

from driving import running
from tallygram.text.source import Source

NAMED = [
    *("enter", "tab", "shift+tab", "backspace", "delete", "space", "shift+left", "shift+up", *["escape"] * 4),
    *("up", "down", "left", "right", "home", "end", "pageup", "pagedown"),
    *(f"ctrl+{key}" for key in [*"nnltopcakuwzyxv", "left"]),
    *(f"f{number}" for number in range(1, 10)),
]
KEYS = [*NAMED, *NAMED, *"abcdefghijklmnoprstuvwxyz0123412341234CPUNSMRT?:[]/.,+-=<>#कि字"]
PASTES = [
    "a: 4, b: 3",
    "one\ntwo two\nthree",
    "[/]\x1b[2J\u202e",
    "4\n9\n2",
    "मुझे चाय पसंद है।",
    "<s> </s>",
    "\n",
]
SIZES = [(20, 5), (33, 9), (79, 23), (80, 24), (80, 24), (121, 37)]


@pytest.mark.parametrize("seed", range(4))
async def test_thousands_of_random_keys_pastes_and_resizes_break_nothing(seed, tmp_path, monkeypatch):
    """As a guest, so that no random name is opened or written; and with no q, so that it goes on."""
    monkeypatch.chdir(tmp_path)
    chance = random.Random(seed)
    async with running(Source(examples=("tea",)), sentence="I like tea", guest=True) as user:
        monkeypatch.setattr(user.app.work, "quit", lambda: None)
        for _ in range(75):
            await user.press(*chance.choices(KEYS, k=10))
            if chance.random() < 0.2:
                await user.paste(chance.choice(PASTES))
            if chance.random() < 0.15:
                await user.resize(*chance.choice(SIZES))
            assert "\x1b" not in user.screen()
            assert user.app.front.has_focus_within
