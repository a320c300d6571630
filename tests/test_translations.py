"""The catalogues against the source, and the window's words against the catalogues."""

import json
import re
from pathlib import Path

import pytest
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QAbstractItemView, QComboBox, QLabel, QTabWidget, QWidget

from support.boards import ONLY_CLEAN_UP
from support.driver import Driver
from support.messages import messages

ROOT = Path(__file__).parents[1]
HOST = ROOT / "qtcards"
PACKAGES = [HOST, *sorted(ROOT.glob("plugins/qtcards_*"))]
PLACEHOLDER = re.compile(r"\{(\w+)\}")

each_language = pytest.mark.parametrize("language", ["de", "fr"])
each_package = pytest.mark.parametrize("package", PACKAGES, ids=lambda package: package.name)


def catalogue(package, language):
    folder = ROOT / "resources/qtcards_resources" if package == HOST else package
    return json.loads((folder / f"locale/{language}.json").read_bytes())


def forms(translation):
    return [translation] if isinstance(translation, str) else translation


def translations(language):
    entries = (entry for package in PACKAGES for entry in catalogue(package, language).values())
    return [form for entry in entries for form in forms(entry)]


@each_package
@each_language
def test_a_catalogue_has_each_message_and_no_other(package, language):
    assert catalogue(package, language).keys() == messages(package).keys()


@each_package
@each_language
def test_a_translation_has_the_forms_and_placeholders_of_its_message(package, language):
    translated = catalogue(package, language)
    for message, plural in messages(package).items():
        found = forms(translated.get(message, []))
        assert len(found) == (2 if plural else 1) and all(found), message
        for english, form in zip((message, plural), found, strict=False):
            assert set(PLACEHOLDER.findall(form)) == set(PLACEHOLDER.findall(english)), form


@each_language
def test_each_menu_has_a_letter_of_its_own(language):
    titles = [title for message, title in catalogue(HOST, language).items() if message.startswith("&")]
    assert len({title[title.index("&") + 1].lower() for title in titles}) == len(titles) > 1


def test_french_punctuation_never_starts_a_line():
    assert [text for text in translations("fr") if re.search(r" [:;?!»%]|« ", text)] == []


# Words that are rightly in no catalogue: Qt's own, and names.
FROM_QT = "schließen abbrechen strg umschalt"
NAMES = "english deutsch français mia ben cleo qtcards"
PROPERTIES = ("text", "title", "windowTitle", "toolTip", "placeholderText", "accessibleName")


def words_in(texts):
    plain = (PLACEHOLDER.sub(" ", re.sub(r"</?nobr>|&", "", text)) for text in texts)
    return {word for text in plain for word in re.findall(r"[^\W\d_]{3,}", text.lower())}


def texts_of(window):
    for thing in (window, *window.findChildren(QWidget), *window.findChildren(QAction)):
        if not thing.objectName().startswith(("qt_", "_q_", "Scroll")):
            yield from (thing.property(name) for name in PROPERTIES)
        if isinstance(thing, QTabWidget):
            yield from map(thing.tabText, range(thing.count()))
        if isinstance(thing, QAbstractItemView | QComboBox) and (model := thing.model()):
            columns = thing.columnCount() if hasattr(thing, "columnCount") else 1
            yield from (model.index(r, c).data() for r in range(model.rowCount()) for c in range(columns))
            if columns > 1:
                yield from map(thing.headerItem().text, range(columns))


class Proofreader:
    """Collects the words in the window that no translator wrote."""

    def __init__(self, app, language):
        self.app, self.strays = app, set()
        own_names = [plugin.name for plugin in app.library.plugins]
        self.known = words_in([*translations(language), FROM_QT, NAMES, *own_names])

    def read(self):
        # What is painted on the table is also in the texts for screen readers.
        self.app.view.proxies.update_places()
        texts = [text for text in (*texts_of(self.app.window), *self.app.heard) if isinstance(text, str)]
        self.strays |= {(word, text) for text in texts for word in words_in([text]) - self.known}

    def read_dialogs(self, *commands):
        for command in commands:
            if (action := self.app.actions[command]).isVisible() and action.isEnabled():
                action.trigger()
                dialog = self.app.dialog()
                self.app.wait(lambda: not self.app.window.stage.thinker.busy)
                self.read()
                dialog.close()


@pytest.fixture
def proofreader(qtbot, monkeypatch, tmp_path):
    monkeypatch.setenv("XDG_DATA_DIRS", str(tmp_path))  # Other people's decks have other people's names.
    app = Driver(qtbot, language="de", live_verdict=False)
    yield Proofreader(app, "de")
    app.dispose()


def test_the_window_shows_no_untranslated_word(proofreader):
    app = proofreader.app
    proofreader.read()
    for game in app.library.games:
        app.deal(game, 1)
        proofreader.read()
        app.play_until(lambda: app.record.player_moves >= (3 if app.actions["review"].isVisible() else 1))
        proofreader.read_dialogs("rules", "aside", "review")
    app.paste(ONLY_CLEAN_UP)
    ending = app.ending()
    proofreader.read()
    ending.close()
    proofreader.read_dialogs("settings", "plugins", "statistics", "keys", "about", "choose_deal")
    assert proofreader.strays == set()


def test_an_untranslated_word_would_be_found(proofreader):
    QLabel("Neues Spiel: shuffle", proofreader.app.window)
    proofreader.read()
    assert {word for word, _ in proofreader.strays} == {"shuffle"}
