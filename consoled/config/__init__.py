"""Reading the config: its file, its sections, their pins and clashes, and advice on mistakes."""
