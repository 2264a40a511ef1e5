"""Stage 3: tables of any layout as one row a person, and one subject a column."""
