"""A file in, rows out: `formats`, `layout` and `privacy` make a draft; the rest interprets it."""
