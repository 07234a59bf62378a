"""The user's places in a log: marks, the way back from a jump, and what is kept for next time."""
