import json
import os
import subprocess
import sys
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from qtcards.api import InputError
from support.whist import GAME, LEVELS, REQUEST

JSON = st.recursive(
    st.none()
    | st.booleans()
    | st.integers(-1, 11)
    | st.floats()
    | st.sampled_from(["", "H", "AC", "TH", "9S"]),
    lambda inner: st.lists(inner, max_size=4) | st.dictionaries(st.just("a"), inner),
    max_leaves=5,
)


def reply(level="expert", **changes):
    return GAME.bot(REQUEST | changes, {"level": level}, 0)


@pytest.mark.parametrize("level", LEVELS)
def test_the_reply_is_a_card_or_a_number(level):
    assert reply(level) == "TH"
    assert reply(level, hand=["AH", "KH", "QH"], bids=[1], played=[], legal=[0, 1, 3]) == 3


@pytest.mark.parametrize("level", LEVELS)
def test_the_bot_plays_on_when_the_other_player_has_revoked(level):
    played = ["KS", "AC", "TD", "AD", "AS"]
    hand = ["QS", "TS"]
    assert reply(level, round=4, opener=True, played=played, hand=hand, legal=hand) in hand


@pytest.mark.parametrize("field", REQUEST)
def test_a_missing_field_is_named(field):
    with pytest.raises(InputError) as refusal:
        GAME.bot({key: value for key, value in REQUEST.items() if key != field}, {"level": "club"}, 0)
    assert field in refusal.value.reason.values["field"]


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"round": 11}, '"round"'),
        ({"round": True}, '"round"'),
        ({"round": 10}, "null in round 10"),
        ({"turned": None}, '"turned"'),
        ({"trump": "S"}, '"trump"'),
        ({"opener": 0}, '"opener"'),
        ({"bids": [1, 4]}, '"bids"'),
        ({"bids": [1, 1, 1]}, '"bids"'),
        ({"bids": [1, 2]}, '"bids" must list legal bids'),
        ({"bids": [1]}, "out of turn"),
        ({"hand": ["AC", "9H"]}, '"hand"'),
        ({"played": "KS"}, '"played"'),
        ({"hand": ["JH", "TH"]}, "more than once"),
        ({"hand": ["TH"]}, "must hold"),
        ({"played": ["KS", "QS"]}, "turn"),
        ({"hand": [], "played": ["KS", "QS", "TD", "TH", "AC", "KC"]}, "not the bot's turn"),
        ({"played": ["KS", "QD", "TD"]}, "could not have played"),
        ({"legal": ["AC", "TH"]}, '"legal"'),
        ({"hand": ["AC", "TH", "QS"], "played": [], "legal": ["AC", "TH", "QS"]}, "not the bot's turn"),
        ({"hand": ["AH", "TH"]}, '"legal" must list exactly'),
        ({"legal": []}, '"legal"'),
    ],
)
def test_a_bad_request_is_refused_with_its_cause(changes, cause):
    with pytest.raises(InputError) as refusal:
        reply(**changes)
    assert cause in repr(refusal.value.reason)


@settings(max_examples=200, derandomize=True, deadline=None, database=None)
@given(st.sampled_from(list(REQUEST)), JSON)
def test_any_value_is_answered_or_refused(field, value):
    with suppress(InputError):
        assert reply(**{field: value}) == "TH"


def test_the_command_answers_until_a_bad_request_and_then_exits_with_one_line(tmp_path):
    done = subprocess.run(
        [sys.executable, "-m", "qtcards", "bot", "micro-whist"],
        input="".join(json.dumps(request) + "\n" for request in (REQUEST, REQUEST | {"bids": [1, 2]})),
        env=os.environ | {"QTCARDS_HOME": str(tmp_path), "LANGUAGE": "en", "LC_ALL": "C"},
        capture_output=True,
        text=True,
    )
    assert (done.returncode, done.stdout) == (2, '"TH"\n')
    (line,) = done.stderr.splitlines()
    assert '"bids" must list legal bids' in line
