"""Reading Wizard's Garden encounters, and the words for a choice."""
