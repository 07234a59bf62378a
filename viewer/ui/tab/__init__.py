"""One tab of the window: an investigation and its three panes."""
