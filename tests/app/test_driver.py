import pytest
from hypothesis import given
from hypothesis import strategies as st

driver = pytest.importorskip("tallygram.app.driver", reason="the driver is for POSIX terminals")


def heard(*chunks, limit=100_000):
    incoming = driver.Incoming(limit)
    events = [event for chunk in chunks for event in incoming.feed(chunk)] + list(incoming.pause())
    return [getattr(event, "text", None) or event.character for event in events]


@given(st.integers(0, 40))
def test_keys_pastes_and_old_mouse_reports_are_told_apart_wherever_a_read_ends(cut):
    data = b"a\x1b[M \x8e%b\x1b[200~" + "चाय\n\x1b[A".encode() + b"\x1b[201~c\xff"
    assert heard(data[:cut], data[cut:]) == ["a", "b", "चाय\n\x1b[A", "c"]


def test_a_paste_is_cut_just_past_the_limit():
    assert heard(b"\x1b[200~", *[b"x" * 4096] * 50, b"\x1b[201~", limit=10) == ["x" * 11]


def test_a_burst_of_text_is_a_paste_though_the_terminal_does_not_mark_it():
    assert heard(b"tea\r" * 1000, b"end") == ["tea\r" * 1000 + "end"]


def test_escape_and_a_digit_that_arrive_together_are_two_keys():
    assert [event.key for event in driver.Incoming(100).feed(b"\x1b2")] == ["escape", "2"]
