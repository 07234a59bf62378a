"""The catalogue of signatures, and making and reloading the user's own."""
