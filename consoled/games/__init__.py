"""The built-in games: a package each, and an ordinary plugin. The plain modules are what several share."""
