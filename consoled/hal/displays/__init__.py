"""Panels, matrices, LCDs and lamps."""
