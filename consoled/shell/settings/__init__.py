"""The console's settings and each game's."""
