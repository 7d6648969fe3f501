"""A player's own part of the players' page: getting a seat, and taking turns with one thumb."""
