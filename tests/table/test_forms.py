"""No field of any form at the table is ignored: each either changes what happens, or is refused."""

import pytest

from gunbai import BadInput
from gunbai.core.fight import Outcome
from gunbai.core.table_contract.forms import Number, Select, SelectMany, Switch
from tests.sword_world.scene import attack, character, monster, weapon
from tests.table.sitting import BEAST, WIZARD, Sitting, brawl, garden

# The fields that say what kind of thing is done. Every other field is tried with each of their answers.
KINDS = ("effect", "kind", "do", "spell")
IDLE = {"tactic": [{"do": "wait"}]}


def outcome(gm, use, answers):
    """What the GM sees at once, and when the round is over. Undo gives the same dice each time."""
    start, number = gm.table.revision, gm.view.round
    try:
        use(answers)
    except BadInput as error:
        return str(error)
    prompt, cards = gm.view.prompt, gm.view.cards
    while not gm.outcome and gm.view.round == number:
        gm.play_on()
    seen = prompt, [card.figure.conditions for card in cards], gm.view.cards, gm.view.field, gm.log
    for _step in range(gm.table.revision - start):
        gm.undo()
    return seen


def other_answers(field, usual):
    if isinstance(field, Select):
        return [one for one in field.options if one != usual]
    if isinstance(field, SelectMany):
        return [[one] for one in field.options if [one] != usual]
    if isinstance(field, Number):
        return [one for one in (2, min(field.most, 40), field.least) if one != usual and one >= field.least]
    return [True] if isinstance(field, Switch) else ["mist"]


def ignored_fields(gm, form, use, given):
    """With the `given` answers it does something. Each kind is used on the first target that it suits."""
    kinds = [{one.key: kind} for one in form.fields if one.key in KINDS for kind in one.options] or [{}]
    targets = [
        {one.key: [who]} for one in form.fields if one.key == "targets" for who in reversed(one.options)
    ]
    usual = form.read({})
    for kind in kinds:
        tries = [form.in_use(usual | given | kind | target) for target in targets or [{}]]
        results = ((answers, outcome(gm, use, answers)) for answers in tries)
        base, result = next((one for one in results if not isinstance(one[1], str)), (None, None))
        if base is None:
            yield form.key, *kind.values(), "cannot be done"
            continue
        for field in form.fields:
            others = other_answers(field, base.get(field.key, field.default))
            changed = (outcome(gm, use, base | {field.key: one}) != result for one in others)
            if others and field.key not in kind and not any(changed):
                yield form.key, *kind.values(), field.key
        if len(targets) > 1 and "targets" in base:
            pairs = [base["targets"] + one["targets"] for one in targets if one["targets"] != base["targets"]]
            if all(outcome(gm, use, base | {"targets": pair}) == result for pair in pairs):
                yield form.key, *kind.values(), "second target"


def ignored_in_rulings(gm, who, **given):
    return [
        found
        for form in gm.table.forms(who)
        if form.fields
        for found in ignored_fields(gm, form, lambda one, key=form.key: gm.submit(who, key, one), given)
    ]


def ignored_in_actions(gm, **given):
    who = gm.view.prompt.who

    def declaring(key):
        return lambda answers: gm.declare({who: gm.table.compose(who, key, answers).choice})

    forms = gm.table.action_forms(who)
    return [found for form in forms for found in ignored_fields(gm, form, declaring(form.key), given)]


def sword_world(store, first_weapon="dagger", **more):
    """Ann, wounded and very skilled, 10 m from two orcs who are weak to fire and hard to fell."""
    ann = character(
        skills={"fighter": 9, "priest": 5, "ranger": 3},
        only_spells=["Cure Wounds", "Force", "Holy Light", "Transfer Mental Power"],
        weapons=[weapon(first_weapon, 5), weapon("mace"), weapon("sling", 5)],
        **more,
        **{"life": 40, "current_life": 5, "mind": 40, "mana_stones": [9]},
    )
    bob = character("Bob", current_life=2, current_mind=1, position=[-1, 0], **IDLE)
    orcs = monster(
        count=2,
        life=200,
        mind=200,
        current_life=100,
        weak_to=["fire"],
        immune_to=["cold"],
        attacks=[attack()],
        **IDLE,
    )
    gm = Sitting(store, brawl([ann, bob], orcs, distance=10))
    gm.set_control("Bob", by_hand=False)
    return gm


def test_sword_worlds_rulings(store):
    gm = sword_world(store)
    assert ignored_in_rulings(gm, 0, power=30, condition="asleep") == []
    gm.end_fight(Outcome.PEACE)
    assert ignored_in_rulings(gm, None) == []


def test_the_target_number_of_a_bond_is_what_breaking_free_must_reach(store):
    gm = sword_world(store)
    gm.use("condition", "Ann", condition="bound", value=77)
    gm.declare({0: gm.table.game.choice(gm.table.position(0).opening, {"do": "escape"})})
    assert any("77" in line and "2D" in line for line in gm.log)


def test_sword_worlds_actions(store):
    """No one weapon suits every kind of attack."""
    armed = [
        sword_world(store),
        sword_world(store, "long spear"),
        sword_world(store, "short bow", conditions=["hidden"]),
    ]
    found = [set(ignored_in_actions(gm)) for gm in armed]
    assert (
        set.intersection(*found) == {one for one in set.union(*found) if "cannot be done" not in one} == set()
    )


@pytest.fixture
def wizards_garden(store):
    """Wen, wounded and very skilled, with a sleeping friend, before two wolves and a two-headed one."""
    skills = {"techniques": {"create": 20}, "durability": 60, "current_durability": 20}
    several = [
        {"name": name, "medium": "sight", "effect": "damage", "impact": 3, "total": 9, "charges": 9}
        for name in ("wand", "rod")
    ]
    wolves = BEAST | {
        "count": 2,
        "durability": 200,
        "current_durability": 100,
        "size": 1,
        "attacks": BEAST["attacks"] * 2,
    }
    gm = Sitting(
        store,
        garden(
            [WIZARD | skills | {"items": several}, WIZARD | {"name": "Yun", "current_durability": 3}],
            [wolves],
            band="near",
        ),
    )
    gm.use("condition", "Yun", condition="sleep")
    return gm


@pytest.mark.parametrize("who", [0, 2], ids=["wizard", "monster"])
def test_wizards_gardens_rulings(wizards_garden, who):
    assert ignored_in_rulings(wizards_garden, who, total=30) == []


@pytest.mark.parametrize("step", range(3), ids=["move", "spell", "melee"])
def test_wizards_gardens_actions(wizards_garden, step):
    for _step in range(step):
        wizards_garden.follow_tactics()
    assert ignored_in_actions(wizards_garden, condition="sleep") == []
