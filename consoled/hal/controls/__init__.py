"""Sticks, knobs, buttons, tilt and gamepads, and merging what they report."""
