"""What carries the TeleBall protocol: the nRF24L01+, or UDP."""
