"""Wizard's Garden: an encounter from the ambush to the last blow."""
