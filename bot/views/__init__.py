"""Results in; text, charts and workbooks out."""
