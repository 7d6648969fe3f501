import os
from collections import defaultdict
from random import Random

import pytest

import gunbai
from gunbai.core import codec
from gunbai.core.group import has, members, size
from gunbai.core.saved import Saved
from gunbai.sword_world.state import terms
from gunbai.sword_world.state.abilities import Kind, Slot, Tie
from gunbai.sword_world.state.battle import Phase
from gunbai.sword_world.state.fighter import Exit
from gunbai.sword_world.state.intent import WAIT
from gunbai.sword_world.state.terms import Action
from tests.sword_world import random_encounters
from tests.waves import in_waves

FIGHTS = int(os.environ.get("GUNBAI_RANDOM_FIGHTS", "60"))
RANDOM_MOVES = 120
MOST_MOVES = 10_000  # more than 200 rounds of eight combatants take
UNCOMPARED = ("log", "sheet", "items", "book", "amendments")  # the last only dates what a tactic keeps
RARELY = (Action.SURRENDER, Action.FLEE)  # they would end most fights at once
OFTEN = (Action.GRAPPLE, Action.CHARGE, Action.STRANGLE, Action.PIN, Action.SNIPE, Action.CAST, Action.ATTACK)


def state(value):
    """All that a fight changes, by value, with the place that its dice have reached."""
    if isinstance(value, list | tuple):
        return [state(each) for each in value]
    if not isinstance(value, Saved):
        return value
    fields = value.__getstate__().items()
    return {name: state(field) for name, field in fields if name[0] != "_" and name not in UNCOMPARED}


def check_items(fight):
    places = [dropped.item for dropped in fight.ground]
    for one in fight.fighters:
        places += [*one.in_hand(), *members(one.sheathed), *members(one.slung)]
        for item in one.in_hand():
            assert fight.items[item].fewest_hands <= one.hands_on(item) <= fight.items[item].most_hands
    assert len(set(places)) == len(places)
    if len(places) < len(fight.items):
        assert any(map(may_ruin, fight.fighters))


def may_ruin(one):
    riders = [rider for line in one.sheet.lines for attack in line for rider in attack.riders]
    triggers = [trigger for ability in one.sheet.abilities for trigger in ability.triggers]
    spells = [*one.sheet.spells, *(trigger.spell for trigger in riders + triggers)]
    return any(step.kind is Kind.RUIN_WEAPON for spell in spells for step in spell.steps)


def check_engagements(fight):
    for one in fight.fighters:
        assert one.engaged & ~fight.foes_of(one) == 0
        assert all(has(fight.fighters[foe].engaged, one.index) for foe in members(one.engaged))
        assert size(one.engaged) <= fight.settings.crowd_limit
    if fight.settings.frontage:
        for side in (fight.party, fight.enemies):
            in_melee = [index for index in members(side & ~fight.helpless) if fight.fighters[index].engaged]
            assert len(in_melee) <= fight.settings.frontage


def check_between_steps(fight):
    for one in fight.fighters:
        conscious = one.life > 0 and not one.conditions & terms.OUT_COLD and (one.mind or not one.max_mind)
        assert has(fight.standing, one.index) == bool(conscious and not one.dead and one.exit is Exit.NONE)
        if not has(fight.standing, one.index):
            assert not one.engaged
            assert not one.conditions & (terms.GRAPPLING | terms.SEIZED)
        if one.conditions & terms.MOUNTED and one.exit is Exit.NONE:
            assert has(fight.standing, one.index)
            assert not one.conditions & (terms.PRONE | terms.DEFENCELESS)
        if one.conditions & terms.GRAPPLING:
            assert fight.fighters[one.partner()].partner() == one.index
            assert has(one.engaged, one.partner())
            latched = (one.conditions | fight.fighters[one.partner()].conditions) & terms.SEIZED
            assert latched or one.conditions & terms.PRONE
        else:
            assert not one.conditions & terms.HELD_DOWN
        check_effects(fight, one)


def check_effects(fight, one):
    """No two share a slot, and none outlasts what keeps it up."""
    slots = [active.effect.slot for active in one.effects if active.effect.slot in (Slot.MIND, Slot.BODY)]
    assert len(slots) == len(set(slots))
    for active in one.effects:
        if active.effect.needs_concentration:
            assert fight.fighters[active.other].conditions & terms.CONCENTRATING
        if active.effect.tie is Tie.SOURCE:
            assert has(fight.standing, active.other)
    if one.conditions & terms.CONCENTRATING:
        assert has(fight.able(), one.index)


def check_invariants(fight):
    check_items(fight)
    check_engagements(fight)
    assert all(one.life <= one.max_life and 0 <= one.mind <= one.max_mind for one in fight.fighters)
    if not fight.acting:
        check_between_steps(fight)
    if fight.decider >= 0:
        assert has(fight.standing, fight.decider)


def listed_choice(random, choices):
    """Each kind of action is as likely as another, however many choices of it are listed."""
    by_action = defaultdict(list)
    for choice in choices:
        by_action[choice.action].append(choice)
    weights = [0.1 if action in RARELY else 4 if action in OFTEN else 1 for action in by_action]
    return random.choice(random.choices(list(by_action.values()), weights)[0])


def decide_at_random(referee, random):
    """The legal choice that was applied, or None after a refusal."""
    fight = referee.fight
    legal = referee.legal_choices()
    assert len(set(legal)) == len(legal) > 0
    assert fight.refusal(fight.copy().tactic_choice()) is None
    choice = listed_choice(random, legal if random.random() < 0.8 else fight.candidates())
    if random.random() < 0.4:
        choice = random_encounters.altered(random, fight, choice)
    with gunbai.language(random.choice(["en", "ja"])):
        if fight.refusal(choice) is None:
            assert "{" not in referee.describe(choice)
            referee.apply(choice)
            return choice
        before = state(fight)
        with pytest.raises(gunbai.IllegalChoice, match=r"^[^{}]+$"):
            referee.apply(choice)
        assert state(fight) == before
    return None


def move_at_random(referee, unheard, random):
    """Make one move in the refereed fight, and the same one in a copy to which nobody listens."""
    fight = referee.fight
    undecided = [one for one in fight.fighters if fight.may_cancel(one.index)]
    if undecided and random.random() < 0.03:
        who = random.choice(undecided)
        referee.cancel(who)
        unheard.cancel(who.index)
    elif referee.decider is None or random.random() < 0.35:
        referee.step()
        unheard.advance()
    elif (choice := decide_at_random(referee, random)) is not None:
        unheard.take(choice)


@pytest.mark.parametrize("seed", range(FIGHTS))
def test_random_play_keeps_the_invariants_and_copies_go_on_identically(seed):
    random = Random(seed)
    make = random_encounters.encounter if seed % 3 else in_waves(random_encounters.encounter)
    play_at_random(make(random), random, seed)


@pytest.mark.parametrize("seed", range(FIGHTS // 5))
def test_summons_and_walls_are_played_at_random(seed):
    random = Random(seed)
    play_at_random(random_encounters.of_conjurers(random), random, seed)


def play_at_random(data, random, seed):
    referee = gunbai.Referee(gunbai.from_data(data), seed=seed)
    fight = referee.fight
    unheard = fight.copy()
    for _ in range(random.randint(10, RANDOM_MOVES)):
        if not referee.over:
            move_at_random(referee, unheard, random)
            check_invariants(fight)

    twins = [unheard, fight.copy(), codec.loads(codec.dumps(fight))]
    for _ in range(MOST_MOVES):
        if referee.over:
            break
        if referee.decider is not None and fight.round < 10:
            assert fight.refusal(fight.copy().tactic_choice()) is None
        referee.step()
        check_invariants(fight)
    assert referee.over
    for twin in twins:
        twin.play_out()
        assert state(twin) == state(fight)

    check_narration(referee)


def check_narration(referee):
    events = referee.events[:600]
    assert codec.loads(codec.dumps(events)) == events
    for language in ("en", "ja"):
        with gunbai.language(language):
            assert all(line and "{" not in line for line in referee.narrate(events))


@pytest.mark.parametrize("seed", range(100, 106))
def test_every_listed_choice_applies(seed):
    random = Random(seed)
    referee = gunbai.Referee(gunbai.from_data(random_encounters.encounter(random)), seed=seed)
    for _ in range(random.randint(0, 12)):
        referee.step()
    referee.run()
    for choice in referee.legal_choices():
        twin = referee.fight.copy()
        twin.take(choice)
        while twin.outcome.value == "undecided" and twin.round == referee.fight.round:
            twin.take(WAIT) if twin.phase is Phase.DECLARING else twin.advance()
            check_invariants(twin)
