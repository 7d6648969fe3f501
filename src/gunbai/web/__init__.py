"""The pages of `gunbai serve`. They lay out what `gunbai.table` gives them, and hold no rules."""
