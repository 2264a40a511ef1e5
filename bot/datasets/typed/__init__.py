"""Rows that are typed or pasted into the chat."""
