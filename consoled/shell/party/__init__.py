"""Party night: taking turns, matches that are fair to guests, and the cup."""
