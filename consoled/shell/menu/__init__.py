"""The splash, the menu and its previews, and the code for phones."""
