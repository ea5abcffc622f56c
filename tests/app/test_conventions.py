from fractions import Fraction

from driving import running
from tallygram.settings import PRESETS, SWITCHES, Settings


def down_to(name):
    rows = [
        "order",
        "smoothing",
        "preset",
        *(other for other in SWITCHES if other not in ("order", "smoothing")),
    ]
    return ["home", *["down"] * rows.index(name)]


async def test_a_change_in_the_dialog_shows_its_effect_at_once():
    async with running(sentence="I like tea") as user:
        await user.press("ctrl+t")
        assert "N = 6 · V = 4" in user.screen()
        assert "1/54" in user.screen()
        await user.press("down", "right")
        assert "unigram · add-one" in user.screen().split("\n")[0]
        assert "V = 4 + <unk> = 5" in user.screen()
        assert "18/1331" in user.screen()  # 3/11 × 3/11 × 2/11


async def test_every_switch_has_a_row_with_its_explanation():
    async with running() as user:
        await user.press("ctrl+t")
        for name, switch in SWITCHES.items():
            await user.press(*down_to(name))
            assert f"▸ {name.replace('_', ' ')} " in user.screen()
            assert switch.help in user.screen()


async def test_each_preset_replaces_the_one_before_it():
    async with running() as user:
        await user.press("ctrl+t", *down_to("preset"))
        for preset in PRESETS:
            await user.press("right")
            assert user.workspace.settings == Settings.of(preset=preset)
            assert f"[{preset}]" in user.screen()
        await user.press("right")
        assert user.workspace.settings == Settings()


async def test_a_value_can_be_typed_and_a_bad_one_is_explained():
    async with running() as user:
        await user.press("ctrl+t", *down_to("k"), "enter", "0", "enter")
        assert "must be" in user.screen()
        await user.press(*".3", "enter")
        assert user.workspace.settings.k == Fraction(3, 10)
        assert "[3/10]" in user.screen()
        await user.press("delete")
        assert user.workspace.settings == Settings()


async def test_quick_keys_change_the_convention_outside_a_field():
    async with running() as user:
        await user.press("escape", *"CPUNSMR")
        assert user.workspace.settings == Settings(
            case="keep",
            punctuation="keep",
            unit="letter",
            order=2,
            smoothing="add-k",
            markers="none",
            read_as="text",
        )
        assert "case kept · punctuation kept · letters · no markers · bigram" in user.screen()


async def test_the_top_line_keeps_to_the_numbers_shown_when_a_setting_is_refused():
    async with running("a: 4, b: 3") as user:
        model = user.app.snapshot.model
        await user.press("escape", "N")
        assert user.app.snapshot.problem
        assert user.app.snapshot.model is model
        assert "unigram" in user.screen().split("\n")[0]
