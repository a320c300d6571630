"""Draws the decks, icons and faces. Run `python -m artwork` in `resources/` after a change."""
