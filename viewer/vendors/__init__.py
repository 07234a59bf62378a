"""One module per toolchain: its line headers, its blocks and what it extracts."""
