"""Stage 4: what each column is, from its heading and its contents."""
