"""Every bundled spell, song and monster is played at random, and saved and reopened while it is at work."""

import re
from random import Random

import pytest

import gunbai
from gunbai.core import codec
from gunbai.sword_world.rules.magic.operations import is_immune
from gunbai.sword_world.schema.bestiary import BESTIARY
from gunbai.sword_world.schema.spell_book import bundled_spells
from gunbai.sword_world.state import terms
from gunbai.sword_world.state.battle import Phase
from gunbai.sword_world.state.intent import WAIT
from gunbai.sword_world.state.terms import Action, School
from tests.sword_world.scene import attack, character, encounter, monster, weapon
from tests.sword_world.test_random_play import (
    FIGHTS,
    check_invariants,
    check_narration,
    move_at_random,
    state,
)

RANDOM_ROUNDS = 2
ROUNDS = 5  # some songs work only in their fourth
MOST_TRIES = 60
SKILLS = {
    School.ANCIENT: "sorcerer",
    School.SPIRIT: "shaman",
    School.HOLY: "priest",
    School.DARK: "dark_priest",
    School.DRAGON: "dragon_priest",
    School.SONG: "bard",
}
STURDY = {"life": 60, "life_resistance": 0, "mind_resistance": 0}


class Replayed:
    """A refereed fight, and a twin that is saved and reopened whenever anything new begins to last."""

    def __init__(self, opened, seed):
        self.random = Random(seed)
        self.referee = gunbai.Referee(opened, seed=self.random.randrange(1000))
        self.fight = self.referee.fight
        self.twin = self.fight.copy()
        self.seen = set()

    def take(self, choice):
        self.referee.apply(choice)
        self.twin.take(choice)

    def step(self):
        self.referee.step()
        self.twin.advance()
        self.check()

    def check(self):
        check_invariants(self.fight)
        lasting = {active.effect.label for one in self.fight.fighters for active in one.effects}
        lasting |= {zone.active.effect.label for zone in self.fight.zones}
        if lasting - self.seen:
            self.seen |= lasting
            self.reopen()

    def reopen(self):
        self.twin = codec.loads(codec.dumps(self.twin))

    def open_with(self, who, name):
        """The others wait while `who` tries for this spell, until it is cast and leaves any effect it has."""
        spell = next(one for one in self.fight.fighters[who].sheet.spells if one.name == name)
        is_cast = False
        while not is_cast or (spell.effect and spell.effect.label not in self.seen):
            assert not self.referee.over
            assert self.fight.round < MOST_TRIES
            number = self.fight.round
            while self.fight.round == number and not self.referee.over:
                if self.referee.decider is None or self.fight.phase is not Phase.DECLARING:
                    self.step()
                elif self.fight.decider == who and (choice := casting(self.fight, spell)):
                    self.take(choice)
                    is_cast = True
                else:
                    self.take(WAIT)
        self.reopen()

    def leave_it_to(self, who):
        """The others wait, so that its holds and poisons have time to work."""
        while not self.referee.over and self.fight.round <= ROUNDS:
            if self.fight.phase is Phase.DECLARING and self.fight.decider != who:
                self.take(WAIT)
            else:
                self.step()

    def play_on(self):
        """By the tactics, but for some rounds of random orders."""
        end = self.fight.round + ROUNDS
        start = end - self.random.randint(RANDOM_ROUNDS, ROUNDS)
        while not self.referee.over and self.fight.round < end:
            if start <= self.fight.round < start + RANDOM_ROUNDS:
                move_at_random(self.referee, self.twin, self.random)
                self.check()
            else:
                self.step()
        assert state(self.twin) == state(self.fight)
        check_narration(self.referee)
        with gunbai.language("ja"):
            assert re.findall("[a-z]{3,}", "".join(self.referee.narrate())) == []


def casting(fight, spell):
    """A legal choice of this spell, at the last target that it can work on; or None."""
    number = fight.fighters[fight.decider].sheet.spells.index(spell)
    for choice in reversed(fight.legal_choices()):
        is_it = choice.action is Action.CAST and choice.spell == number
        if is_it and (choice.target < 0 or not is_immune(spell, fight.fighters[choice.target])):
            return choice
    return None


def caster_of(model):
    sex = "female" if model.casters == terms.FEMALE else "male"
    learns = {"songs": model.name} if model.school is School.SONG else {}
    learns |= {"rare_spells": model.name} if model.rare else {}
    learns |= {"god": model.gods[0]} if model.gods else {}
    skills = {SKILLS[model.school]: 10}
    numbers = {"agility": 18, "life": 40, "mind": 40, "focus": True, "weapons": []}
    return character("術者", skills=skills, sex=sex, only_spells=model.name, **numbers, **learns)


@pytest.mark.parametrize("model", bundled_spells(), ids=lambda model: model.names()[0])
def test_every_bundled_spell_is_played_at_random(model):
    sword = [weapon("ブロード・ソード")]
    friend = character("戦士", weapons=sword, current_life=30, **STURDY)
    knight = character("騎士", weapons=sword, armor="リング・メイル", **STURDY)
    traits = (
        ["construct", "puppet"] if model.only in ([terms.CONSTRUCT], [terms.PUPPET]) else ["undead", "haunt"]
    )
    ghost = monster("亡霊", traits=traits, attacks=[attack("爪")], mind_resistance=9)
    opened = encounter(
        [caster_of(model), friend],
        [ghost, knight],
        distance=0,
        ice=True,
        corpses=True,
        tactic=Random(model.name).choice(["basic", "smart"]),
    )
    play = Replayed(opened, model.name)
    play.open_with(0, model.name)
    play.play_on()


def against_a_party(name):
    fighter = character(
        "戦士", weapons=[weapon("ブロード・ソード", silver=True), "ダガー"], armor="リング・メイル", **STURDY
    )
    priest = character("神官", skills={"priest": 3}, weapons=[], armor="リング・メイル", **STURDY)
    blind = character("盲人", weapons=[], conditions="blind", **STURDY)  # so that no gaze ends it at once
    return encounter([blind, fighter, priest], {"monster": name, "name": "敵"}, distance=0, tactic="smart")


@pytest.mark.parametrize("name", [one.names[0] for one in BESTIARY.listed()])
def test_every_bundled_monster_is_played_at_random_after_each_of_its_powers(name):
    opened = against_a_party(name)
    spells = opened.opening.fighters[3].sheet.spells
    powers = [spell for spell in spells if spell.school is School.INNATE]
    chosen = [power for power in powers if not (power.summons and power.summons.takes_no_action)]
    for power in [None, *chosen]:
        play = Replayed(opened, name)
        play.open_with(3, power.name) if power else play.leave_it_to(3)
        play.play_on()


def adept(random, name):
    """A caster of some few spells, from any schools."""
    models = random.sample(bundled_spells(), 8)
    god = next((model.gods[0] for model in models if model.gods), None)
    models = [model for model in models if not model.gods or god in model.gods]
    return character(
        name,
        skills=dict.fromkeys(SKILLS.values(), 10) | {"fighter": 3},
        god=god,
        songs=[model.name for model in models if model.school is School.SONG],
        rare_spells=[model.name for model in models if model.rare],
        only_spells=[model.name for model in models],
        weapons=[weapon("ダガー", 3)],
        agility=random.choice([12, 12, 18]),
        life=80,
        mind=60,
        mind_resistance=random.randint(4, 12),
    )


@pytest.mark.parametrize("seed", range(FIGHTS // 4))
def test_spells_and_monsters_are_played_at_random_against_each_other(seed):
    random = Random(seed)
    kinds = random.sample([one.names[0] for one in BESTIARY.listed()], 2)
    enemies = [
        adept(random, "丙"),
        *({"monster": kind, "name": name} for kind, name in zip(kinds, "丁戊", strict=True)),
    ]
    party = [adept(random, "甲"), adept(random, "乙")]
    play = Replayed(encounter(party, enemies, distance=random.choice([0, 8]), ice=True), seed)
    while not play.referee.over and play.fight.round <= ROUNDS:
        move_at_random(play.referee, play.twin, random)
        play.check()
    play.play_on()
