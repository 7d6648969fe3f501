"""Blows, missiles, combat options, grapples and chases."""
