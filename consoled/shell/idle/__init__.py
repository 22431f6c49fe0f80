"""What the cabinet does when it is left alone."""
