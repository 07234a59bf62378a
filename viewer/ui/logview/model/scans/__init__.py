"""Background scans of a whole log for find and the filter, and the tests that they run."""
