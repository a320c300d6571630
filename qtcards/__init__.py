"""A desktop card table whose games are plugins. Plugins import `qtcards.api` only."""

__version__ = "1.2.0"
