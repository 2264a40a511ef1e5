"""Stage 1: a file's bytes as grids of cells."""
