"""What the GM's screen and a seated player's page both ask with: the offers, their odds, and real dice."""

from pathlib import Path

STYLE = Path(__file__).with_name("choosing.css")
