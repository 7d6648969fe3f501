"""Questions about a fight, answered by playing it. Knows no particular game."""
