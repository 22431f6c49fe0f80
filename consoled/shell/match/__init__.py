"""A match on this cabinet: playing, pausing, results and tables."""
