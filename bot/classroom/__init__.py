"""A class that sends its marks in private, and gets its results there."""
