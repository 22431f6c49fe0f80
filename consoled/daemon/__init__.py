"""The daemon's start, its loop, and the wiring of its parts."""
