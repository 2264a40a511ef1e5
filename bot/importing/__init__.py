"""Spreadsheets into datasets: questions, the preview, and saving."""
