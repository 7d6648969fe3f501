"""What the party takes to its next fight, and how it looks after itself on the way."""

import pytest

import gunbai
from tests.adventures import Interlude, adventure_of, against
from tests.wizards_garden.scene import effect, monster, spell, wizard

POTION = {"name": "potion", "medium": "touch", "impact": 3, "effect": "healing", "charges": 2}
WAND = {"name": "wand", "medium": "designate", "total": 9, "impact": 5, "effect": "damage", "charges": 4}
FIGHT = against(monster())


def between(*party, **more):
    return Interlude(adventure_of("wizards-garden", list(party), FIGHT, {"rest": "1 day"}, FIGHT, **more))


def test_wounds_carry_on_through_a_rest_and_effects_end():
    scene = between(
        wizard(current_durability=4, running=[effect("ward", 2, stops="physical")])
    ).to_next_fight()
    assert (scene["Ann"].life, scene["Ann"].effects) == (4, ())


@pytest.mark.parametrize(("care", "life"), [("care", 10), ("nothing", 0)])
def test_healing_magic_costs_nothing_and_so_heals_all(care, life):
    healer = wizard("Bo", spells=[spell("mend", "healing", 1)], items=[POTION])
    scene = between(wizard(current_durability=0), healer, between=care).to_next_fight()
    assert (scene["Ann"].life, scene.fights("Ann"), scene["Bo"].spent) == (life, life > 0, ())


@pytest.mark.parametrize(("life", "after", "charges"), [(5, 5, 0), (4, 7, 1), (0, 6, 2)])
def test_a_potion_is_for_one_below_half_and_stays_spent(life, after, charges):
    scene = between(wizard(current_durability=life), wizard("Bo", items=[POTION])).to_next_fight()
    assert (scene["Ann"].life, len(scene["Bo"].spent)) == (after, charges)


def test_friends_give_one_who_is_down_her_own_potion_but_not_her_spell():
    ann = wizard(current_durability=1, items=[POTION | {"charges": 1}])
    assert between(ann, wizard("Bo")).to_next_fight()["Ann"].life == 4
    ann = wizard(current_durability=1, spells=[spell("mend", "healing", 5)])
    assert between(ann, wizard("Bo")).to_next_fight()["Ann"].life == 1


def test_the_dead_are_past_healing():
    scene = between(wizard(), wizard("Bo", spells=[spell("mend", "healing", 5)]))
    scene["Ann"].life, scene["Ann"].dead = -1, True
    scene.to_next_fight()
    assert (scene["Ann"].life, scene["Ann"].dead, scene.fights("Ann")) == (-1, True, False)


@pytest.mark.parametrize(("keys", "used"), [({}, 2), ({"magic": "freely"}, 4), ({"keep_back": "wand"}, 0)])
def test_smart_leaves_the_next_fight_its_share_of_a_wand(keys, used):
    ann = wizard(items=[WAND], weapons=[{"name": "axe", "impact": 3}], skills={"martial": 3})
    playthrough = gunbai.Playthrough(
        adventure_of("wizards-garden", ann, FIGHT | keys, FIGHT, band="near"), seed=1
    )
    playthrough.play_out()
    first = "\n".join(playthrough.narrate()).split("== 2.")[0]
    assert first.count("wand") == used
