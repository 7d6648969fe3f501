"""What every action shares: rolls, damage, wounds, effects, gear, places and movement."""
