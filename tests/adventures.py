"""Small adventures, and a party between two of their fights on scripted dice."""

import gunbai
from gunbai.core.dice import ScriptedDice
from gunbai.core.fight import Outcome
from gunbai.core.itinerary import Journey


def adventure_of(game, party, *scenes, **more):
    party = party if isinstance(party, list) else [party]
    return gunbai.from_data({"game": game, "party": party, "scenes": list(scenes), **more})


def against(*enemies, **more):
    return {"enemies": list(enemies), **more}


class Interlude:
    """The first fight is taken as won, in whatever state a test leaves `fight`."""

    def __init__(self, adventure):
        self.journey = Journey(adventure.itinerary())
        self.journey.set_out(ScriptedDice())
        assert self.journey.go_on()
        assert self.journey.enter()

    @property
    def fight(self):
        return self.journey.fight

    def __getitem__(self, name):
        everyone = map(self.fight.combatant, range(self.fight.headcount()))
        return next(one for one in everyone if one.name == name)

    def to_next_fight(self, *dice):
        """Through any rests, using up exactly these dice."""
        journey, script = self.journey, ScriptedDice(dice)
        self.fight.end(Outcome.PARTY)
        journey.finish()
        journey.use(script)
        while journey.go_on() and not journey.enter():
            pass
        assert script.throws == []
        return self

    def fights(self, name):
        return bool(self.fight.party & self.fight.standing & self[name].bit)
