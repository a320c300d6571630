"""The kit for patiences: stacks and their rules, board text, hints, and a solver for all of them."""
