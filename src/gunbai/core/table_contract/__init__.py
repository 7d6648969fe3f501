"""What a game gives a live table: things to show, forms to fill in, and the GM's means to overrule it."""
