"""A solver for every patience. docs/solver.md gives the argument for each of its short cuts.

`declaration` turns a game's stacks into tables. `building`, `digging`, `discarding` and `pairing` each make
moves from such tables for one family of games, and `offered` asks a game that has rules of its own. A game of
`open_cells` is won sooner by `parking`, and proved lost sooner by `exhausting`. `search` runs the moves of
any family, `spelling` turns its steps into moves, and `verdicts` decides what to try.
"""
