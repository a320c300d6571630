"""Artwork and translations of the host."""

from pathlib import Path

FOLDER = Path(__file__).parent
