"""A solver for every patience. docs/solver.md is its manual.

There is one `search`. A *model* gives it a game's positions and moves: `tableau`, `clearing` and
`stock_and_waste` are compiled from the stacks, and `generic` asks the game itself. `choice` says which kind a
game is, and `portfolio` which searches that kind gets.

"Winnable" needs no trust, since the game replays the line. "Lost" means that a search ran out of positions,
so each rule that spares it some is a function whose docstring begins with one of these words, and says why:

    Dominance    A move or position is left out, because another that is kept does at least as well.
    Symmetry     Positions that differ in nothing that matters count as one.
    Relaxation   An easier game is searched, which allows every real move. If it is lost, so is the real one.
    Dead end     A position is dropped, because no line from it can win.
"""
