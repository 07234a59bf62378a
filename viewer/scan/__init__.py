"""Fast work on text: cleaning, stream prefixes, the prefilter and search."""
