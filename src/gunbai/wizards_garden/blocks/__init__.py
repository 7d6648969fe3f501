"""Reading pasted stat blocks."""
