"""The Pi's boot files: what they say, what a config needs of them, and our edits to them."""
