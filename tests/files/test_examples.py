import pytest

import gunbai
from gunbai.core.combatant import Side
from gunbai.files.examples import everything_bundled, outline_of
from gunbai.games import game_title


@pytest.mark.parametrize("name", everything_bundled())
def test_an_outline_agrees_with_the_loaded_example(name):
    outline, loaded = outline_of(everything_bundled()[name]), gunbai.load(name)
    assert (outline.game, outline.title) == (loaded.game.key, loaded.title)
    assert game_title(outline.game) == loaded.game.title()
    sides = [one.side for one in loaded.opening.principals()]
    size = (0, len(loaded.scenes)) if isinstance(loaded, gunbai.Adventure) else (sides.count(Side.ENEMIES), 0)
    assert (outline.party, outline.enemies, outline.scenes) == (sides.count(Side.PARTY), *size)
