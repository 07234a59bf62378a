"""The filter: its conditions, the lines that they keep, and its stored form."""
