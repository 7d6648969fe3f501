"""A GM at a table, who names combatants and always acts on the latest view."""

from dataclasses import replace

import gunbai
from gunbai.core.combatant import Side
from gunbai.table.views import Decision, Ending, WantedRoll
from tests.sword_world.scene import character, encounter, monster

WIZARD = {
    "name": "Wen",
    "abilities": {"power": 15, "control": 15, "sense": 15},
    "durability": 9,
    "techniques": {"create": 3},
    "weapons": [{"name": "staff", "impact": 2}],
    "spells": [
        {
            "name": "bolt",
            "technique": "create",
            "class": 2,
            "medium": "sight",
            "effect": "damage",
            "impact": 4,
        },
        {
            "name": "mend",
            "technique": "create",
            "class": 2,
            "medium": "touch",
            "effect": "healing",
            "impact": 3,
        },
    ],
}
BEAST = {
    "name": "Wolf",
    "unknown_name": "hound",
    "durability": 23,
    "evasion": 2,
    "anti_magic": 0,
    "vigor": 0,
    "size": 0,
    "awareness": 0,
    "attacks": [[{"name": "bite", "accuracy": 5, "impact": 2}]],
}


def brawl(party=None, enemies=None, **more):
    """Sword World: by default Ann and Orc, engaged."""
    return encounter(party or character(), enemies or monster(), **{"distance": 0, "tactic": "basic", **more})


def garden(party=(WIZARD,), enemies=(BEAST,), **more):
    data = {"game": "wizards-garden", "tactic": "basic", "party": list(party), "enemies": list(enemies)}
    return gunbai.from_data(data | more)


def texts(view):
    return [line.text for part in view.log for line in part.lines]


class Sitting:
    """Any step of `Table` can be called on it without a revision, and with a name for its `who`."""

    def __init__(self, store, encounter, *, own_dice=False, begin=True, seed=1):
        self.table = store.start(encounter, seed=seed)
        if own_dice:
            self.set_control(Side.PARTY, own_dice=True)
        if begin:
            self.proceed()

    def __getattr__(self, step):
        def take(*arguments, **options):
            names = {card.name: card.who for card in self.view.cards}
            if arguments and isinstance(arguments[0], str) and arguments[0] in names:
                arguments = (names[arguments[0]], *arguments[1:])
            return getattr(self.table, step)(self.table.revision, *arguments, **options)

        return take

    def __getitem__(self, name):
        return next(card for card in self.view.cards if card.name == name)

    @property
    def view(self):
        return self.table.view()

    @property
    def players(self):
        return self.table.players_view()

    @property
    def state(self):
        return replace(self.view, revision=0, can_redo=False), self.players

    @property
    def log(self):
        return texts(self.view)

    @property
    def asked(self):
        """The names of those who may decide now."""
        prompt, names = self.view.prompt, {card.who: card.name for card in self.view.cards}
        return [names[one.who] for one in prompt.side] if isinstance(prompt, Decision) else []

    @property
    def wanted(self):
        return self.view.prompt.text if isinstance(self.view.prompt, WantedRoll) else None

    @property
    def outcome(self):
        return self.view.prompt.outcome.value if isinstance(self.view.prompt, Ending) else None

    def life(self, name):
        return self[name].figure.life.value

    def conditions(self, name):
        return [(one.label, one.left) for one in self[name].figure.conditions]

    def offer(self, name, label):
        return next(offer for offer in self.table.offers(self[name].who) if offer.label.startswith(label))

    def order(self, **labels):
        self.declare({self[name].who: self.offer(name, label).choice for name, label in labels.items()})

    def roll(self, *typed):
        for one in typed:
            self.give_roll(str(one))

    def use(self, form, name=None, /, *targets, **answers):
        if targets:
            answers["targets"] = [self[target].who for target in targets]
        self.submit(name, form, answers)

    def play_on(self):
        """Answer the prompt as the tactics would."""
        self.follow_tactics() if self.asked else self.proceed()
