"""From an encounter file's models to the fight at its opening."""
