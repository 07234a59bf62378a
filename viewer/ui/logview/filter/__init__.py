"""The filter bar and its parts, and what applies it to a view."""
