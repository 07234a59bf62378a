"""The log pane. `pane.LogPane` and `options.ViewOptions` are its public face."""
