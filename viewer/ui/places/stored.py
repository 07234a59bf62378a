"""What is remembered of one log, and its form in JSON."""

MOST_MARKS = 500
NOTE_CHARACTERS = 300
