"""The odds of the bundled spells and powers: all answer, and they agree with the turns that play them."""

import pytest

import gunbai
from gunbai.analysis.odds import GLANCE
from gunbai.sword_world.schema.bestiary import BESTIARY
from gunbai.sword_world.schema.spell_book import bundled_spells
from gunbai.sword_world.state.terms import Action
from tests.brute_force import assert_agrees_with_sample, assert_equals_enumeration
from tests.sword_world.casters import mage, orc
from tests.sword_world.scene import Scene, attack, character, encounter, monster
from tests.sword_world.test_odds import BOB, asked, odds_of, turn

ARCHMAGE = mage(skills={"sorcerer": 10, "shaman": 10, "dark_priest": 10}, rare_spells="スティール・マインド")
STUBBORN = orc(mind_resistance=19, life=14, mind=9)  # 魔力 12 needs a 7


def bearing(**effect):
    return {"conditions": [{"name": "boon", **effect}]}


def test_every_bundled_spell_has_odds():
    """A monster casts them, since it needs no god or free hand for one that is on its own sheet."""
    caster = monster("Lich", agility=30, mind=999, attacks=[], spells=bundled_spells())
    foes = [character(), monster("Ghost", traits=["undead", "haunt", "construct"])]
    scene = Scene(foes, [caster, monster(current_life=5)], ice=True, corpses=True)
    scene.until("Lich")
    answered = set()
    for choice in scene.legal_choices():
        if choice.action is Action.CAST and (odds := gunbai.odds(scene, choice, cut=GLANCE)):
            assert sum(odds.points.values()) == pytest.approx(1, abs=GLANCE), scene.describe(choice)
            answered.add(scene["Lich"].sheet.spells[choice.spell].name)
    assert {spell.name for spell in bundled_spells() if not spell.wall} - answered == set()


@pytest.mark.parametrize("name", [BESTIARY.names.name(one) for one in BESTIARY.names])
def test_all_that_a_bundled_monster_does_has_odds(name):
    hero = character(life=18, intelligence=40, armor={"class": "chain", "strength": 10})
    scene = gunbai.Referee(encounter({"monster": name}, hero, distance=0), seed=1)
    scene.run()
    if scene.over or scene.fight.decider != 0:  # the mere sight of it was enough
        return
    spells = scene.fight.fighters[0].sheet.spells
    for choice in scene.legal_choices():
        is_a_power = choice.action is Action.CAST and spells[choice.spell].school.value == "innate"
        is_a_power = is_a_power and not spells[choice.spell].summons
        if is_a_power or (choice.action in (Action.ATTACK, Action.SHOOT) and not choice.options):
            odds = gunbai.odds(scene, choice, cut=GLANCE)
            assert odds, scene.describe(choice)
            assert sum(odds.points.values()) == pytest.approx(1, abs=GLANCE)


@pytest.mark.parametrize(
    "spell",
    [
        "ディスインテグレート",
        "ペトリフィケーション",
        "スティール・ライフ",
        "スティール・マインド",
        "テレポート",
        "クラック",
    ],
)
def test_a_spell_equals_an_enumeration_of_whole_turns(spell):
    scene = Scene(ARCHMAGE | {"current_life": 3}, STUBBORN)
    choice = asked(scene, "Mage", "cast", spell, target="Orc")
    odds = gunbai.odds(scene, choice)
    assert odds.hit == pytest.approx(21 / 36)
    assert odds.fell > 0
    assert_equals_enumeration(odds, turn(scene, choice, odds), least=2e-5, most_given_up=0.004)


def test_points_paid_are_doubled():
    odds = odds_of(Scene(ARCHMAGE, STUBBORN), "Mage", "cast", "メンタル・アタック", count=4)
    assert odds.points == pytest.approx({0: 15 / 36, 8: 21 / 36})


def test_luck_turns_aside_what_resistance_would_negate():
    scene = Scene(ARCHMAGE, STUBBORN | bearing(conditions="lucky"))
    odds = odds_of(scene, "Mage", "cast", "ディスインテグレート")
    assert (odds.hit, odds.fell) == (0, 0)


def test_a_reflected_spell_hurts_only_its_caster():
    scene = Scene(ARCHMAGE, STUBBORN | bearing(conditions="reflecting"))
    odds = odds_of(scene, "Mage", "cast", "エネルギー・ボルト", target="Orc")
    assert (odds.hit, odds.mean, "it is turned back on the caster" in odds.remarks) == (0, 0, True)
    assert odds.own_life < -2  # 魔力 12 less level 10, and the table


def test_an_effect_and_its_lesser_form_are_told_apart():
    odds = odds_of(Scene(ARCHMAGE, STUBBORN), "Mage", "cast", "ブレード・ネット")
    assert odds.effects == pytest.approx({"Blade Net": 21 / 36, "Blade Net (resisted)": 14 / 36})


def test_a_cure_says_what_it_ends():
    scene = Scene([ARCHMAGE, character(conditions="blind")], STUBBORN)
    odds = odds_of(scene, "Mage", "cast", "キュアー・ブラインドネス", target="Ann")
    assert odds.effects == pytest.approx({"“blind” ends": 35 / 36})


def test_a_shield_of_light_stops_the_blow_that_breaks_it_and_not_the_next():
    """Each claw hits on a dodge of 5 or less. Only a second hit gets through."""
    scene = Scene(character(**bearing(absorbs=5)), monster(attacks=[attack(damage=12)] * 2))
    assert odds_of(scene, "Orc", "attack").at_least(1) == pytest.approx((10 / 36) ** 2)


DRAIN = {"kind": "mind-damage", "key": 10, "bonus": 4}
SAMPLED = {
    "draining claws": (BOB, monster(attacks=[attack(accuracy=14, damage=3, on_hit=DRAIN)] * 2), "Orc"),
    "a flaming blade": (
        character(**bearing(triggers={"when": "hit", "kind": "damage", "key": 10, "bonus": 1})),
        monster(life=14),
        "Ann",
    ),
}


@pytest.mark.parametrize("case", SAMPLED)
def test_blows_with_rolls_of_their_own_agree_with_a_sample(case):
    party, enemies, who = SAMPLED[case]
    scene = Scene(party, enemies)
    choice = asked(scene, who, "attack")
    odds = gunbai.odds(scene, choice, cut=GLANCE)
    assert odds.fell > 0.05
    assert_agrees_with_sample(odds, turn(scene, choice, odds), 2000)
