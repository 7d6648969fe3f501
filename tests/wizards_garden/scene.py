"""Small fights on scripted dice. Everyone does nothing unless told to, and every ability is 14."""

from functools import partial

from gunbai.wizards_garden.state.terms import Phase
from tests.scenes import ScriptedScene, encounter_of, problems_of

# The highest roll that gives each success level at ability 14.
SL0, SL1, SL2, SL3, SL4, SL5 = 100, 70, 56, 42, 28, 14

MOVES = ("move", "stay", "flee", "surrender")
SPELLS = ("cast", "improvise")


def wizard(name="Ann", **more):
    abilities = {"power": 14, "control": 14, "sense": 14}
    return {"name": name, "abilities": abilities, "durability": 10, **more}


def monster(name="Beast", **more):
    numbers = dict.fromkeys(["evasion", "anti_magic", "vigor", "size", "awareness"], 0)
    return {"name": name, "durability": 20, **numbers, **more}


def spell(name="bolt", effect="damage", impact=3, **more):
    basics = {"technique": "create", "class": 0, "medium": "designate"}
    return {"name": name, "effect": effect, "impact": impact, **basics, **more}


def effect(kind, impact, name=None, **more):
    """A spell that is already running."""
    return {"name": name or f"{kind} {impact}", "effect": kind, "impact": impact, **more}


def attack(name="bite", accuracy=3, impact=3, **more):
    return {"name": name, "accuracy": accuracy, "impact": impact, **more}


encounter = partial(encounter_of, "wizards-garden")
problems = partial(problems_of, "wizards-garden")


class Scene(ScriptedScene):
    def __init__(self, party, enemies, dice=(), **more):
        super().__init__(encounter(party, enemies, **{"band": "near", **more}), dice)

    def play(self, *orders, dice=()):
        """Play a turn with these orders, using up exactly these dice, and return its lines."""
        self.script(dice)
        start, turn, orders = len(self.events), self._turn(), list(orders)
        while not self.over and self._turn() == turn:
            mine = [
                one for one in orders if one[0] == self.decider.name and _step_of(one[1]) is self.fight.phase
            ]
            if mine:
                orders.remove(mine[0])
                _who, do, using, words = mine[0]
                self.choose(do, using, **words)
            else:
                self.choose("pass")
            self.run()
        self.unplayed = orders
        assert self.unused_dice == []
        return self.narrate(self.events[start:])

    def follow_tactics(self, dice=()):
        """Play a turn by the tactics, and return its lines. Rolls past `dice` are all success level 0."""
        self.script([*dice, *[SL0] * 50])
        start, turn = len(self.events), self._turn()
        while not self.over and self._turn() == turn:
            self.step()
        assert len(self.unused_dice) <= 50
        return self.narrate(self.events[start:])

    def skip_to(self, name, phase):
        while self.decider.name != name or self.fight.phase is not phase:
            self.choose("pass")
            self.run()

    def refuses(self, who, do, using=None, **words):
        self.skip_to(who, _step_of(do))
        return self.refusal_of(do, using, **words)

    def _turn(self):
        return self.fight.clock, self.fight.phase is Phase.PARLEY


def _step_of(do):
    if do in ("parley", "fight"):
        return Phase.PARLEY
    return Phase.MOVE if do in MOVES else Phase.DECLARE if do in SPELLS else Phase.MELEE
