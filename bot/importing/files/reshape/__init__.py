"""Stage 3: a ledger of any layout as one row a pupil and one subject a column."""
