"""The hardware: by role, one module a device, named as its config section."""
