"""The drop-down list of a tab's files."""
