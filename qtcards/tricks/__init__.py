"""The kit for trick-taking games: a game states its rules, and gets a table, opponents and a review."""
