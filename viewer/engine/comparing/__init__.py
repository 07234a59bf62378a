"""Compares the logs in a window with a good run, in a process of its own, as they grow."""
