"""Stage 5: cells as checked values."""
