"""The order of play, from surprise to the rest after a fight, and what is legal when."""
