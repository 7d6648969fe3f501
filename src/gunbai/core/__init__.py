"""What every game is built on: dice, fights, events, saving and the batch loop."""
