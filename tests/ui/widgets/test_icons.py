"""The icons that are kept on disk."""

import pytest

from qtcards.ui.widgets import paint
from qtcards.ui.widgets.icons import application_icon


def pixels():
    return application_icon().pixmap(128).toImage()


def test_an_icon_is_drawn_only_once(qapp, monkeypatch):
    drawn = pixels()
    assert drawn.pixelColor(64, 64).alpha()
    monkeypatch.delattr(paint, "svg")
    assert pixels() == drawn


@pytest.mark.parametrize("damage", [lambda data: b"", lambda data: data[:30_000], lambda data: data[::-1]])
def test_a_half_written_or_damaged_icon_is_drawn_again(qapp, home_folder, damage):
    drawn = pixels()
    (file,) = (home_folder / "cache" / "icons").iterdir()
    sound = file.read_bytes()
    file.write_bytes(damage(sound))
    assert pixels() == drawn
    assert file.read_bytes() == sound


def test_an_icon_needs_no_cache_that_can_be_written(qapp, home_folder):
    home_folder.write_text("not a folder")
    assert pixels().pixelColor(64, 64).alpha()
