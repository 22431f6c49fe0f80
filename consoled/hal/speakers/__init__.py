"""Sound cards, the MP3 module and the buzzer."""
