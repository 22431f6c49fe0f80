"""Helper processes, for libraries that hold the GIL or die by signal."""
