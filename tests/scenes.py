"""What the scenes of both games share."""

import pytest

import gunbai
from gunbai.core import codec
from gunbai.core.dice import ScriptedDice


def order(who, do, using=None, **words):
    """What `who` declares, or answers when asked, in the words of `Referee.choose`."""
    return who, do, using, words


def encounter_of(game, party, enemies, **more):
    """A lone combatant may stand for a side."""
    party, enemies = (side if isinstance(side, list) else [side] for side in (party, enemies))
    return gunbai.from_data({"game": game, "party": party, "enemies": enemies, **more})


def problems_of(game, party, enemies, **more):
    with pytest.raises(gunbai.BadInput) as caught:
        encounter_of(game, party, enemies, **more)
    return str(caught.value)


class ScriptedScene(gunbai.Referee):
    def __init__(self, encounter, dice):
        """Runs the opening on exactly these dice, up to the first decision."""
        super().__init__(encounter, list(dice))
        self.run()
        assert self.unused_dice == []

    def __getitem__(self, name):
        return next(one for one in self.combatants if one.name == name)

    def script(self, dice):
        self.fight.dice = ScriptedDice(list(dice))

    def refusal_of(self, do, using=None, **words):
        """The reason given for refusing the decider's order, which must change nothing."""
        before = codec.dumps(self.fight)
        with pytest.raises(gunbai.IllegalChoice) as caught:
            self.choose(do, using, **words)
        assert codec.dumps(self.fight) == before
        return str(caught.value)
