"""Finds plugins, installed or dropped in, and loads each on its own through pluggy. No Qt."""
