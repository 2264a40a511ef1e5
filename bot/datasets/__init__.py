"""Rows, their history and their erasure, for any kind of data."""
