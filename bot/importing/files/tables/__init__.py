"""Stage 2: the tables in a grid, each with its header and its people."""
