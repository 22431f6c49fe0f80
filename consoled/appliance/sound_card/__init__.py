"""Writes the MP3 module's card."""
