"""Fixtures that open the user's files as a start of the app does."""

import pytest

from qtcards.i18n import say
from qtcards.storage.results import Selection
from qtcards.storage.user_files import UserFiles


@pytest.fixture
def told():
    """What the player has been told about their files."""
    return []


@pytest.fixture
def launch(told):
    """Starts a copy of the app's storage."""

    def start():
        home = UserFiles()
        home.problems.send_to(lambda words: told.append(say(words)))
        return home

    return start


def entries(home, game_id=None):
    """The results, oldest first, and then the lines set aside."""
    found = home.history.read(
        lambda results: [*results.counted(Selection()), *results.set_aside(Selection())]
    )
    return [entry for entry in found if game_id in (None, entry.game)]
