"""Compares a run with a good one.

While a log is read, `inventory` gathers its kinds of line and its settings. `differences` sets two
runs' inventories side by side, and `known_problems` pairs their problems.
"""
