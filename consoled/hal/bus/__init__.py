"""The buses and pins that several drivers share."""
