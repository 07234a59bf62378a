"""What to stress in a long line, and what to leave out of it."""
