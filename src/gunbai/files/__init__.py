"""Users' files: reading encounters, and writing without losing anything."""
