"""Wizard's Garden at a live table: what it shows, what it asks, and how the GM overrules it."""
