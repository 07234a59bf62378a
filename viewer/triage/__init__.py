"""From blocks to problems: incidents, the choice of cause, fingerprints."""
