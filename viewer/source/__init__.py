"""Files, archives, pipes and commands as UTF-8 bytes on disk; following; the line index."""
