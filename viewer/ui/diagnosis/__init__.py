"""The diagnosis pane."""
