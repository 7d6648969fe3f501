"""What a fight is made of: its words, sheets, fighters, choices and events."""
