"""The owner's pictures: their folder, and the process that decodes them."""
