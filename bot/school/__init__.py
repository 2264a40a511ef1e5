"""A school's year: electives, classes, locks, moves, and what is printed."""
