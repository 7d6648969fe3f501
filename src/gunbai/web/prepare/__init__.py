"""Preparing an encounter in forms, with its forecast beside it, and the library that keeps it."""
