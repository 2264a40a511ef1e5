"""Majors: Mean Shift, marks and seats."""
