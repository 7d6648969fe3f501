"""Monster blocks and characters as text."""
