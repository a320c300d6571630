"""Every way in, and every kind of bad plugin."""

import sys
from pathlib import Path

import pytest

from qtcards.api import InputError
from qtcards.engine.guarded_game import PluginError
from qtcards.i18n import say
from qtcards.storage.user_files import UserFiles
from support.cases import case
from support.dropins import source, write
from support.plugins import added, launch
from support.storage import entries
from support.toys import BUNDLED, play, start

PROJECT = '[project]\nversion = "2.1"\n[project.entry-points.qtcards]\nmine = "mine_game"\n'


def wheel(version, text):
    return {"mine_game.py": text, f"mine-{version}.dist-info/entry_points.txt": "[qtcards]\nm = mine_game\n"}


WAYS_IN = {
    "my-game.py": lambda text: text,
    "package": lambda text: {"__init__.py": "from .rules import *", "rules.py": text},
    "project": lambda text: {"pyproject.toml": PROJECT, "mine_game/__init__.py": text, "setup.py": "1/0"},
    "src-project": lambda text: {"pyproject.toml": PROJECT, "src/mine_game/__init__.py": text},
    "file.zip": lambda text: {"my-game.py": text, "__MACOSX/x.py": "qtcards_games"},
    "helper.zip": lambda text: {"game.py": "from aid import *  # qtcards_games", "aid.py": text},
    "helpers": lambda text: {"pyproject.toml": PROJECT, "mine_game.py": "from aid import *", "aid.py": text},
    "download.zip": lambda text: {"x-main/pyproject.toml": PROJECT, "x-main/mine_game/__init__.py": text},
    "mine-1.0-py3-none-any.whl": lambda text: wheel("1.0", text),
}
BAD = {
    "syntax": ("def (:", "SyntaxError"),
    "import": ("import no_such_thing", "No module named 'no_such_thing'"),
    "raises": (source(top="1 / 0"), "ZeroDivisionError"),
    "exits": (source(top="raise SystemExit(0)"), "sys.exit(0)"),
    "hook_exits": (source(body="def __init__(self): raise SystemExit(4)"), "sys.exit(4)"),
    "no_hook": ("x = 1", "offers no game"),
    "misspelt": (source().replace("qtcards_games", "qtcards_game"), "unknown hook 'qtcards_game'"),
    "no_game": (source().replace("[Mine()]", "[Mine]"), "must be Game"),
    "unfinished": (source().replace("def lay_out", "def layout"), "lay_out"),
    "future": (source(info=", api=2"), "API version 2"),
    "taken": (source("spider"), "“spider” is already taken"),
    "twice": (source().replace("[Mine()]", "[Mine(), Mine()]"), "already taken"),
    "path": (source("../../x"), "lower-case"),
    "random": (source(), "standard module “random”"),
    "pluggy": (source(), "module name “pluggy” is already used"),
}


def files_under(folder):
    return {file for file in folder.rglob("*") if file.is_file() and "locks" not in file.parts}


def test_the_original_games_come_first_and_other_peoples_last(folder):
    write(folder / "aaa.py", source("aaa", info=", order=-1"))
    ids = list(launch().games)
    assert (ids[:2], ids[-1]) == (["hearts-and-spades", "micro-whist"], "aaa")


@pytest.mark.parametrize("name", WAYS_IN)
def test_add_replace_reload_and_remove_without_a_restart(tmp_path, folder, name):
    library, path = launch(), list(sys.path)
    for title in ("One", "Two"):
        plugin = library.add(write(tmp_path / name, WAYS_IN[name](source(name=title))))
        assert added(library) == {"mine": title}
    write(folder / name, WAYS_IN[name](source(name="Six")))
    library.set_enabled(plugin, True)
    assert added(library) == {"mine": "Six"}
    assert start(library.games["mine"]).finishing_move() == "AH>f1"
    library.remove(plugin)
    assert (added(library), sys.path) == ({}, path)
    assert not files_under(folder)


@pytest.mark.parametrize("name", WAYS_IN)
def test_a_plugin_put_in_the_folder_is_noticed(folder, name):
    library = launch()
    write(folder / name, WAYS_IN[name](source()))
    assert library.is_out_of_date()
    assert [plugin.error for plugin in library.scan()] == [None]
    assert (added(library), library.is_out_of_date()) == ({"mine": "Mine"}, False)


def test_a_newer_wheel_replaces_the_older(tmp_path, folder):
    library = launch()
    for version in ("1.0", "1.1"):
        plugin = library.add(write(tmp_path / f"mine-{version}-py3-none-any.whl", wheel(version, source())))
    assert (plugin.version, len(list(folder.iterdir()))) == ("1.1", 1)


def test_a_package_installed_with_pip(tmp_path, monkeypatch):
    metadata = {"mine-3.0.dist-info/METADATA": "Name: mine\nVersion: 3.0\n"}
    monkeypatch.syspath_prepend(write(tmp_path / "site", wheel("3.0", source()) | metadata))
    library = launch()
    plugin = library.plugins[-1]
    assert (added(library), plugin.source.kind, plugin.version) == ({"mine": "Mine"}, "installed", "3.0")
    assert added(launch(safe_mode=True)) == {}
    with pytest.raises(InputError) as refusal:
        library.remove(plugin)
    assert "pip uninstall mine" in say(refusal.value.reason)


def test_another_packages_damaged_metadata_does_no_harm(tmp_path, monkeypatch):
    damaged = {"a-1.dist-info/entry_points.txt": "[qtcards]\nnonsense", "b-1.dist-info/RECORD": ""}
    monkeypatch.syspath_prepend(write(tmp_path / "site", damaged))
    assert set(launch().games) == set(BUNDLED)


@pytest.mark.parametrize("name", BAD)
def test_a_bad_plugin_is_named_and_the_others_survive(folder, name):
    text, cause = BAD[name]
    write(folder, {f"{name}.py": text, "zz.py": source("good")})
    library = launch()
    [error] = [plugin.error for plugin in library.plugins if plugin.error]
    assert f"“{name}”" in str(error)
    assert cause in str(error)
    assert set(library.games) == {*BUNDLED, "good"}
    assert [source.kind for source in library.sources_for(library.games["spider"])] == ["bundled"]
    assert hasattr(sys.modules["random"], "Random")


@pytest.mark.parametrize("enabled", [True, False])
def test_a_bad_update_changes_nothing(tmp_path, folder, enabled):
    library = launch()
    library.set_enabled(library.add(write(tmp_path / "mine.py", source(name="Old"))), enabled)
    with pytest.raises(PluginError, match="SyntaxError"):
        library.add(write(tmp_path / "mine.py", "def (:"))
    assert added(library) == ({"mine": "Old"} if enabled else {})
    assert (folder / "mine.py").read_text() == source(name="Old")


def test_a_disabled_plugin_is_never_run(folder):
    write(folder / "spider.py", source())
    library = launch()
    library.set_enabled(library.plugins[-1], False)
    write(folder / "spider.py", "1 / 0")
    library = launch()
    assert list(library.games) == list(launch(safe_mode=True).games)
    assert not library.plugins[-1].error


@pytest.mark.parametrize(
    ("text", "running"),
    [
        (case("settings-trailing-comma.json"), ["other"]),
        (case("settings-trailing-comma.json").replace('"off"', "false").replace(",\n}", "}"), ["other"]),
        (case("settings-trailing-comma.json").replace('"plugin', "plugin"), []),
        (case("settings-trailing-comma.json")[:30], []),
        ("", []),
    ],
    ids=["trailing comma", "wrong value", "lost quote", "cut short", "empty"],
)
def test_damaged_settings_switch_on_no_plugin_that_was_off(home_folder, folder, text, running):
    write(folder, {"prints.py": source("prints"), "other.py": source("other")})
    write(home_folder / "settings.json", text)
    for _ in range(2):
        library = launch()
        assert list(added(library)) == running
    library.set_enabled(library.plugins[-1], True)
    assert "prints" in added(launch())


def test_removing_a_plugin_keeps_its_saves_and_statistics(tmp_path):
    library, home = launch(), UserFiles()
    plugin = library.add(write(tmp_path / "mine.py", source()))
    session = play(start(library.games["mine"]), "AH>f1")
    slot = home.saves.claim(library.games["mine"])
    slot.save(session.record)
    home.history.enter(session)
    library.remove(plugin)
    library.add(tmp_path / "mine.py")
    assert slot.load(library.games["mine"]).record == session.record
    assert len(entries(home, "mine")) == 1


@pytest.mark.parametrize(
    ("name", "content", "reason"),
    [
        *(
            ("a.zip", {"m.py": source(), path: ""}, "leads outside")
            for path in ("../out.py", "a/../../out.py", "/out.py", "C:\\out.py", "..\\out.py")
        ),
        ("a.zip", {"m.py": source(), "big": 51 * 2**20}, "limit of 50 MiB"),
        ("a.zip", {"m.py": source(), **dict.fromkeys(map(str, range(5000)), "")}, "5000 files"),
        ("a-1-cp311.whl", {"m.py": source(), "fast.so": ""}, "compiled code"),
        ("a.zip", {"notes.txt": ""}, "no module"),
        ("a.zip", "not an archive", "not a readable zip"),
        ("photos", {"cat.jpg": ""}, "no module"),
        ("a.txt", source(), "A plugin is a .py file"),
    ],
    ids=range(12),
)
def test_what_is_refused_writes_nothing(tmp_path, name, content, reason):
    if isinstance(content, dict):
        content = {key: " " * text if isinstance(text, int) else text for key, text in content.items()}
    path = write(tmp_path / name, content)
    before, library = files_under(tmp_path), launch()
    with pytest.raises(InputError) as refusal:
        library.add(path)
    assert reason in say(refusal.value.reason)
    assert (files_under(tmp_path), added(library)) == (before, {})


def test_the_same_limits_hold_for_an_archive_put_in_the_folder(folder):
    write(folder / "a.zip", {"m.py": source(), "../out.py": ""})
    assert "leads outside" in str(launch().plugins[-1].error)


def test_a_projects_clutter_is_not_copied(tmp_path, folder):
    launch().add(write(tmp_path / "p", {"mine.py": source(), ".venv/x": "", ".git/x": "", "dist/x": ""}))
    assert [path.name for path in (folder / "p").iterdir() if path.name != "__pycache__"] == ["mine.py"]


def test_removing_a_linked_plugin_spares_the_original(tmp_path, folder):
    original = write(tmp_path / "work", {"mine.py": source()})
    folder.mkdir(parents=True)
    Path(folder, "work").symlink_to(original)
    library = launch()
    assert added(library) == {"mine": "Mine"}
    library.remove(library.plugins[-1])
    assert (original / "mine.py").exists()
    assert list(folder.iterdir()) == []


@pytest.mark.parametrize("name", ["p", "p.zip"])
def test_a_plugin_brings_its_translations(folder, name):
    write(folder / name, {"top/mine/__init__.py": source(), "top/mine/locale/de.json": '{"Mine": "Meins"}'})
    with launch().games["mine"].calling() as game:
        assert (game.catalogue("de"), game.catalogue("fr")) == ({"Mine": "Meins"}, {})
