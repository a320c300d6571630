import textwrap
from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from qtcards.api import InputError
from qtcards.engine.codes import write_code
from qtcards.engine.importing import session_from_text
from qtcards.engine.language import say
from support.toys import BUNDLED, start, wander

SESSION = wander(start(BUNDLED["klondike"], 1234, draw=3), 8)
CODE = write_code(SESSION.record)


def opened(text):
    return session_from_text(text, BUNDLED)


def refusal(text):
    with pytest.raises(InputError) as caught:
        opened(text)
    return say(caught.value.reason)


@pytest.mark.parametrize("game", BUNDLED)
def test_a_code_carries_the_position_of_every_game(game):
    session = wander(start(BUNDLED[game], 7), 12)
    session.go_back(session.undo_stops(None)[-1])
    copy = opened(write_code(session.record))
    assert copy.now == session.now
    assert copy.record.assisted
    assert not copy.can_redo


def test_a_code_for_a_bare_deal_is_no_assistance():
    assert not opened(write_code(start(BUNDLED["spider"], 5).record)).record.assisted


def test_a_code_carries_a_pasted_board():
    session = wander(opened(start(BUNDLED["hearts-and-spades"], 5).board()), 3)
    assert opened(write_code(session.record)).now == session.now


@pytest.mark.parametrize(
    "message",
    [
        f"Try this one: {CODE} and tell me",
        f"“{CODE}”.",
        f"```\r\n{CODE}\r\n```",
        f"A code starts with qtcards1: like {CODE}",
        "Ann wrote:\n" + textwrap.indent(textwrap.fill(CODE, 5), "> > "),
        "\u200b".join(CODE),
        "\u00ad".join(textwrap.wrap(CODE, 20)),
    ],
    ids=["words", "quotes", "fence", "mention", "mail", "zero-width", "soft hyphens"],
)
def test_a_code_survives_a_message(message):
    assert opened(message).now == SESSION.now


def test_a_truncated_code_is_refused():
    for length in range(len("qtcards1:"), len(CODE) - 1):
        assert refusal(CODE[:length]) == "The game code is incomplete or damaged."


def test_a_mistyped_deal_is_not_taken_for_another():
    code = write_code(start(BUNDLED["spider"], 1234).record)
    assert "damaged" in refusal(code.replace(":1234:", ":1284:"))


def test_a_newer_code_says_so_whatever_its_shape():
    assert "newer version" in refusal("qtcards2:~anything")


@given(st.integers(0, len(CODE)), st.integers(0, 3), st.text(max_size=3) | st.text("aZ09+/:", max_size=3))
def test_a_garbled_code_is_refused_or_means_the_same(at, cut, insert):
    with suppress(InputError):
        assert opened(CODE[:at] + insert + CODE[at + cut :]).now == SESSION.now


@pytest.mark.parametrize(
    ("text", "reason"),
    [(" \n", "empty"), ("x" * 70_000, "64 KiB"), ("{" * (2**21 + 1), "2 MiB")],
    ids=range(3),
)
def test_other_text_is_refused(text, reason):
    assert reason in refusal(text)
