"""Messages that are no command: everyday words, questions about a term, and pasted tables."""
