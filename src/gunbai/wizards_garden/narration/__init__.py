"""Wizard's Garden in words: the log, labels for choices, refusals and sheets."""
