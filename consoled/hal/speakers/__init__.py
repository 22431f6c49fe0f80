"""The MP3 module and the buzzer."""
