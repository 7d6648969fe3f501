"""The GM's screen for running a fight."""
