"""Scripted players, and the measures of a game that `consoled playtest` takes with them."""
