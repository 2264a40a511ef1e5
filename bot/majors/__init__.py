"""Schools' pupils: majors, seats and electives."""
