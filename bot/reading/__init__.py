"""Typed lines and spreadsheets in, checked rows out."""
