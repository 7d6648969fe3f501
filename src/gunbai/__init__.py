"""A combat referee and forecaster for Sword World RPG (first edition) and Wizard's Garden."""
