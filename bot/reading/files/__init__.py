"""A file in, rows out.

In a child process, `formats`, `blocks`, `layout` and `privacy` make a draft. From that draft and the user's
answers, `reading` works out the columns, the rows, and how they merge into a dataset.
"""
