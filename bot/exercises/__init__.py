"""Exercises with each student's own numbers, and the lecturer's score sheet."""
