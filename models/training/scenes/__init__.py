"""A seeded generator of whole pictures with a sudoku in them."""
