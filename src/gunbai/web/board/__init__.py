"""What the GM's screen and the players' page both show: the combatants, the field and the log."""

from pathlib import Path

STYLE = Path(__file__).with_name("board.css")
