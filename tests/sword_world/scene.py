"""Small fights on scripted dice. Everyone waits unless told otherwise, and by default starts engaged.

Ann, the default character, has every ability at 12 and is a level 2 fighter with a broadsword of 必要筋力 10
and no armour: attack 4, key 10, critical 10, extra damage 4, evasion 4, damage reduction 2, resistances 4.
Orc, the default monster, is slower: 攻撃点 10, 打撃点 8, 回避点 10, 防御点 0, life 30, resistances 10.
"""

from functools import partial

from gunbai.core.group import members
from tests.scenes import ScriptedScene, encounter_of, problems_of

ABILITIES = ("dexterity", "agility", "intelligence", "strength", "life", "mind")
ANSWERS = ("proceed", "cancel", "counter", "switch")


def weapon(name="broadsword", strength=10, **more):
    return {"name": name, "strength": strength, **more}


def character(name="Ann", **more):
    """Abilities are given by name: `character(agility=18, skills={"thief": 3})`."""
    abilities = {ability: more.pop(ability, 12) for ability in ABILITIES}
    return {"name": name, "abilities": abilities, "skills": {"fighter": 2}, "weapons": [weapon()], **more}


def attack(name="claw", accuracy=10, damage=8, **more):
    return {"name": name, "accuracy": accuracy, "damage": damage, **more}


def monster(name="Orc", **more):
    numbers = {"level": 2, "agility": 8, "evasion": 10, "defense": 0, "life": 30}
    return {"name": name, **numbers, "attacks": [attack()], **more}


encounter = partial(encounter_of, "sword-world")
problems = partial(problems_of, "sword-world")


class Scene(ScriptedScene):
    def __init__(self, party, enemies, dice=(), **more):
        """Each 2D is given as its sum."""
        super().__init__(encounter(party, enemies, **{"distance": 0, "tactic": "basic", **more}), dice)

    def play(self, *orders, dice=()):
        """Play the round out with these orders, using up exactly these dice, and return its log."""
        orders = list(orders)
        log = self._round(dice, lambda: self._follow(orders))
        assert orders == []
        return log

    def follow_tactics(self, dice=()):
        """Play the round out by the tactics, using up exactly these dice, and return its log."""
        return self._round(dice, self.step)

    def until(self, who, *orders, dice=()):
        """Give these orders, and go on until `who` must decide."""
        orders = list(orders)
        self.script(dice)
        while orders or self.decider is None or self.decider.name != who:
            assert not self.over
            self.step() if self.decider is None else self._follow(orders)
        assert self.unused_dice == []

    def refuses(self, who, do, using=None, **words):
        self.until(who)
        return self.refusal_of(do, using, **words)

    def lost(self, name):
        return self[name].max_life - self[name].life

    def stands(self, name):
        return bool(self.fight.standing & self[name].bit)

    def has(self, name, condition):
        return bool(self[name].conditions & condition)

    def engaged(self, name):
        return [self.fight.combatant(index).name for index in members(self[name].engaged)]

    def place(self, name):
        """In metres."""
        return self[name].x / 100, self[name].y / 100

    def in_hand(self, name):
        return [self.fight.items[item].name for item in self[name].in_hand()]

    def on_ground(self):
        return [self.fight.items[dropped.item].name for dropped in self.fight.ground]

    def _round(self, dice, decide):
        self.script(dice)
        start, number = len(self.events), self.fight.round
        while not self.over and self.fight.round == number:
            self.step() if self.decider is None else decide()
        assert self.unused_dice == []
        return "\n".join(self.narrate(self.events[start:]))

    def _follow(self, orders):
        declaring = self.fight.phase.value == "declaring"
        for given in orders:
            who, do, using, words = given
            if who == self.decider.name and (do in ANSWERS) != declaring:
                orders.remove(given)
                self.choose(do, using, **words)
                return
        self.choose("wait" if declaring else "proceed")
