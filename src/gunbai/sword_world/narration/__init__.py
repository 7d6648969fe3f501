"""Sword World in words: the log, refusals and sheets, in Japanese and English."""
