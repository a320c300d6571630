"""Artwork and translations of the host."""
