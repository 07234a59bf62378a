"""The summary of an analysis, redacted, in each format."""
