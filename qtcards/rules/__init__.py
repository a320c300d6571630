"""The contract between a game and the host: cards, moves, the table and words."""
