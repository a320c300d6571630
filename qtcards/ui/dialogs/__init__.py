"""The dialogs, none of which blocks. Each module is imported on first use, for a quick start."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from . import deal, game_files, help, plugins, review, settings, statistics, topics  # noqa: F401
else:

    def __getattr__(name: str) -> object:
        if name.startswith("_"):
            raise AttributeError(name)
        return import_module(f"{__name__}.{name}")
