"""The one table that every game is played on. It holds no game state of its own."""
