"""Plugins written for a release load, play and pass their checks, unedited."""

import shutil
from dataclasses import replace
from pathlib import Path

import pytest

from qtcards import i18n
from qtcards.discovery.library import Library
from qtcards.engine.guarded_game import PluginError
from qtcards.engine.importing import session_from_text
from qtcards.storage.saves import read_save_text
from qtcards.storage.user_files import UserFiles
from qtcards.testing import check_game
from support.toys import Tiny, host

SAMPLES = Path(__file__).parents[1] / "samples"
SAVES = sorted(SAMPLES.glob("plugin*/games/*.json"))
each_game = pytest.mark.parametrize(("release", "id"), [(save.parts[-3], save.stem) for save in SAVES])


@pytest.fixture
def games(home_folder, release):
    shutil.copytree(SAMPLES / release / "plugins", home_folder / "plugins")
    home = UserFiles()
    library = Library(home.folders, home.settings)
    assert [plugin.error for plugin in library.scan() if plugin.error] == []
    yield library.games
    i18n.set_language("en")


@each_game
def test_its_save_replays_to_the_same_cards_and_offers(games, release, id):
    now = session_from_text(read_save_text(SAMPLES / f"{release}/games/{id}.json"), games).now
    lines = [[f"{pile.id}:", *map(str, pile.cards)] for pile in now.table.piles]
    lines.append(["offers:", *sorted(offer.move for offer in now.offers)])
    assert list(map(" ".join, lines)) == (SAMPLES / f"{release}/games/{id}.txt").read_text().splitlines()


@each_game
def test_it_passes_the_conformance_checks(games, id):
    with games[id].calling() as game:
        assert check_game(game, games=1, moves=15) is None


@pytest.mark.parametrize("release", ["plugin-api-1"])
def test_its_json_catalogue_is_read_and_a_variant_inherits_its_parents(games):
    i18n.set_language("de")
    for id in ("easthaven", "five-cells", "short-klondike"):
        games[id].load_catalogue()
        assert games[id].say(games[id].info.rules[0].title) == "Ziel"
        with games[id].calling() as game:
            assert game.catalogue("de")["Aim"] == "Ziel"
    assert games["easthaven"].say(games["easthaven"].info.summary) == "Absteigend in wechselnden Farben."


def test_every_api_version_up_to_the_hosts_own_is_accepted(monkeypatch):
    monkeypatch.setattr("qtcards.engine.validation.API_VERSION", 3)

    def game(api):
        return type("Dated", (Tiny,), {"info": replace(Tiny.info, api=api)})()

    assert [host(game(api)).info.api for api in (1, 2, 3)] == [1, 2, 3]
    for api in (0, 4):
        with pytest.raises(PluginError, match=f"API version {api}"):
            host(game(api))
