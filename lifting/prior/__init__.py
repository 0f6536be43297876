"""A learned prior on motion: it fills gaps, and takes noise out of clips."""
