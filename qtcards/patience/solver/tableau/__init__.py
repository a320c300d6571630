"""Games that build on columns and foundations, with any cells, one stock and one reserve."""
