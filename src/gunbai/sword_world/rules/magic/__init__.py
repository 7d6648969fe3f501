"""Spells, and the abilities that work as spells do."""
