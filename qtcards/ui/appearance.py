"""Puts the chosen language and look into effect."""

from __future__ import annotations

from collections.abc import Iterable
from functools import cache

from PySide6.QtCore import QCoreApplication, QLibraryInfo, QLocale, QTranslator

from qtcards.engine.hosted import Hosted
from qtcards.engine.language import LANGUAGES, current_language, set_language
from qtcards.engine.settings import Settings
from qtcards.ui.messages import Messages
from qtcards.ui.page import TablePage
from qtcards.ui.table.decks import DEFAULT, Deck
from qtcards.ui.table.motion import PACES
from qtcards.ui.table.sprites import default_deck


def apply_language(setting: str) -> None:
    spoken = (name[:2] for name in QLocale.system().uiLanguages())
    language = setting or next((language for language in spoken if language in LANGUAGES), "en")
    if language != current_language():
        set_language(language)
        QLocale.setDefault(QLocale(language) if setting else QLocale.system())
        # Qt's own words, such as those on standard buttons.
        translator = _qt_translator()
        QCoreApplication.removeTranslator(translator)
        if translator.load(
            f"qtbase_{language}", QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)
        ):
            QCoreApplication.installTranslator(translator)


def load_catalogues(games: Iterable[Hosted], messages: Messages) -> None:
    for game in games:
        with messages.reporting():
            game.load_catalogue()


def apply_look(page: TablePage, settings: Settings, messages: Messages) -> None:
    scene = page.view.table
    if settings.deck != scene.deck.key:
        with messages.reporting():
            scene.deck = default_deck() if settings.deck == DEFAULT else Deck(settings.deck)
        settings.deck = scene.deck.key
    scene.motion.pace = PACES[settings.speed]
    scene.remarks = settings.remarks
    page.set_felt(settings.felt)
    scene.redraw()


@cache
def _qt_translator() -> QTranslator:
    return QTranslator()
