"""A game in progress, and what is kept on disk about it. No Qt."""
