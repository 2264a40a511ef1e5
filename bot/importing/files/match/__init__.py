"""Stage 6: the file's columns and rows against a dataset's."""
