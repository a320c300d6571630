"""What pluggy's users know from pytest works here too."""

import pickle

import pytest

from qtcards.api import hookspecs
from qtcards.discovery.entry_points import installed_sources
from qtcards.thinking import jobs
from qtcards.thinking.process import ThinkingProcess, answer_in, request_for
from support.dropins import source, write
from support.plugins import added, launch
from support.toys import BUNDLED, start

WRAPPER = """
from dataclasses import replace
from qtcards.api import hookimpl

@hookimpl(wrapper=True)
def qtcards_games():
    games = [game for answer in (yield) for game in answer]
    {body}
    return [games]
"""


def package(points, **modules):
    return {
        "pack-1.dist-info/METADATA": "Name: pack\nVersion: 1\n",
        "pack-1.dist-info/entry_points.txt": f"[qtcards]\n{points}\n",
        "pack/__init__.py": "",
        **{f"pack/{name}.py": text for name, text in modules.items()},
    }


def test_the_hook_specification_is_public():
    assert hookspecs.qtcards_games.qtcards_spec["firstresult"] is False


@pytest.mark.parametrize("place", ["site", "site.zip", "pack-1-py3-none-any.whl"])
@pytest.mark.parametrize("target", ["pack.one", "pack.one [extra]", "pack.one[a, b]"])
def test_an_entry_point_with_extras_in_a_folder_or_an_archive_on_the_path(
    tmp_path, monkeypatch, place, target
):
    monkeypatch.syspath_prepend(write(tmp_path / place, package(f"one = {target}", one=source())))
    assert added(launch()) == {"mine": "Mine"}


@pytest.mark.parametrize("place", ["site", "site.zip"])
def test_the_cached_entry_points_follow_what_is_installed(tmp_path, monkeypatch, place):
    def names():
        found = installed_sources(tmp_path / "plugins", tmp_path / "cache")
        assert found == installed_sources(tmp_path / "plugins")
        return [source.name for source in found if source.kind == "installed"]

    monkeypatch.syspath_prepend(site := tmp_path / place)
    assert names() == []
    write(site, package("one = pack.one"))
    assert names() == ["one"]
    write(site, package("one = pack.one\ntwo = pack.two"))
    assert names() == ["one", "two"]
    (tmp_path / "cache").write_bytes((tmp_path / "cache").read_bytes().replace(b"two", b"owt"))
    assert names() == ["one", "two"]
    (site if site.is_file() else site / "pack-1.dist-info/entry_points.txt").unlink()
    assert names() == []


def test_the_cached_entry_points_spare_reading_the_packages(tmp_path, monkeypatch):
    found = installed_sources(tmp_path / "plugins", tmp_path / "cache")
    monkeypatch.delattr("importlib.metadata.distributions")
    assert installed_sources(tmp_path / "plugins", tmp_path / "cache") == found != []


def test_specname(folder):
    text = (
        source()
        .replace("@hookimpl", '@hookimpl(specname="qtcards_games")')
        .replace("def qtcards_games", "def mine")
    )
    write(folder / "mine.py", text)
    assert added(launch()) == {"mine": "Mine"}


def test_disabling_one_of_two_entry_points_leaves_the_other_whole(tmp_path, monkeypatch):
    contents = package("one = pack.one\ntwo = pack.two", one=source("one"), two=source("two"))
    monkeypatch.syspath_prepend(write(tmp_path / "site", contents))
    library = launch()
    library.set_enabled(library.plugins[-2], False)
    assert list(added(library)) == ["two"]
    with library.games["two"].calling() as game:
        assert pickle.loads(pickle.dumps(type(game))) is type(game)


def test_a_wrapper_sees_every_plugins_games_and_can_drop_and_add_some(folder):
    body = """[mine] = [game for game in games if game.info.id == "zz"]
    twin = type("Twin", (type(mine),), {"info": replace(mine.info, id="twin", name=str(len(games)))})
    games = [twin(), *(game for game in games if game.info.id != "spider")]"""
    write(folder, {"wrapper.py": WRAPPER.format(body=body), "zz.py": source("zz")})
    library = launch()
    assert added(library) == {"twin": str(len(BUNDLED) + 1), "zz": "Mine"}
    assert ("spider" in library.games, library.games["twin"].plugin) == (False, "wrapper")
    game, process = library.games["twin"], ThinkingProcess()
    reply = process.call(request_for(library, game, jobs.advise, start(game).ask()))
    process.stop()
    assert answer_in(reply, game).move == "AH>f1"
    library.set_enabled(next(plugin for plugin in library.plugins if plugin.name == "wrapper"), False)
    assert set(library.games) == {*BUNDLED, "zz"}


@pytest.mark.parametrize("body", ["1 / 0", "games = [1]"])
def test_a_broken_wrapper_harms_no_other_plugin(folder, body):
    write(folder, {"wrapper.py": WRAPPER.format(body=body), "zz.py": source("zz")})
    library = launch()
    assert [plugin.name for plugin in library.plugins if plugin.error] == ["wrapper"]
    assert set(library.games) == {*BUNDLED, "zz"}
