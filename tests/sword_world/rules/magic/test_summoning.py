"""Summons, by the book's numbers."""

import pytest

import gunbai
from gunbai.core import codec
from gunbai.core.dice import SeededDice
from gunbai.core.fight import Outcome
from gunbai.sword_world.rules.magic.operations import lead_of
from gunbai.sword_world.rules.magic.summoning import what_comes
from gunbai.sword_world.schema.spell_book import bundled_spells
from gunbai.sword_world.state import terms
from tests.scenes import order
from tests.sword_world.casters import apart, cast, far, mage, orc, spent
from tests.sword_world.scene import Scene, attack, character, encounter, monster, problems

OAK = "Mage’s oak"
BEAST = "Mage’s illusionary beast"
WYVERN = "Mage’s wyvern"
ZOMBIE = "Mage’s zombie1"


def names(scene):
    return [one.name for one in scene.combatants]


def summons(**more):
    return {
        "name": "Call",
        "school": "ancient",
        "cost": 5,
        "range": "self",
        "summons": {"creature": "wolf"},
    } | more


def foe_mage(school, level, **more):
    """Its magic strength is 19, and it acts first."""
    magic = {"school": school, "level": level, "power": 12}
    return orc("Lich", agility=30, mind=60, magic=magic, position=[1, 0], **more)


def test_an_oak_appears_beside_its_maker_and_acts_from_the_next_round():
    scene = apart(10)
    assert names(scene) == ["Mage", "Orc", "Far"]
    log = scene.play(cast("Oak"), dice=[7])
    assert "Mage’s oak appears" in log
    assert (spent(scene), scene.place(OAK), scene[OAK].life) == (2, (0, 1), 12)  # 8 over level 5
    scene.play(order(OAK, "attack", target="Orc"), dice=[9, 7])
    assert scene.lost("Orc") == 6


def test_a_fumble_brings_nothing():
    scene = apart(10)
    scene.play(cast("Oak"), dice=[2])
    assert OAK not in names(scene)


def test_a_caster_has_one_oak_at_a_time_and_a_felled_one_frees_its_slot():
    killer = orc(position=[1, 0], attacks=[attack(accuracy=20, damage=30)])
    scene = Scene(mage(position=[0, 0]), killer)
    oak = next(spell for spell in scene["Mage"].sheet.spells if spell.english == "Oak")
    assert [one.sheet.level for one in what_comes(scene.fight, scene["Mage"], oak)] == [2]
    scene.play(cast("Oak"), dice=[7])
    assert lead_of(oak).is_idle(scene.fight, oak, scene["Mage"])
    scene.until("Mage", order("Orc", "attack", target=OAK))
    assert "already has all that Oak can bring" in scene.refusal_of("cast", "Oak")
    scene.play(dice=[7, 7])
    assert scene[OAK].dead
    assert not lead_of(oak).is_idle(scene.fight, oak, scene["Mage"])
    scene.play(cast("Oak"), dice=[7])
    assert (scene.stands(OAK), scene[OAK].life, scene[OAK].dead) == (True, 12, False)


def test_a_creature_leaves_when_its_time_is_up_and_a_duration_can_be_expanded():
    for times in (1, 2):
        scene = apart(10, spells=[summons(rounds=1)])
        scene.play(cast("Call", expand={"duration": times}), dice=[7])
        for _round in range(times - 1):
            scene.play()
        assert scene.stands("Mage’s wolf")
        assert "Mage’s wolf is gone" in scene.play()
        assert not scene.stands("Mage’s wolf")


def test_a_side_with_only_the_summoned_left_is_beaten():
    scene = apart(1, life=1, skills={"sorcerer": 5})
    scene.play(cast("Oak"), dice=[7])
    scene.play(order("Orc", "attack", target="Mage"), dice=[3, 7, 12])
    assert scene.stands(OAK)
    assert scene.fight.outcome is Outcome.ENEMIES


def test_a_puppet_withstands_dispel_magic_but_not_dispel_order():
    scene = Scene(mage(position=[0, 0]), foe_mage("ancient", 7))
    scene.play(cast("Oak"), dice=[7])
    scene.play(cast("Dispel Magic", OAK, who="Lich"))
    assert scene.stands(OAK)
    assert "is gone" in scene.play(cast("Dispel Order", OAK, who="Lich"))
    assert not scene.stands(OAK)


@pytest.mark.parametrize(("traits", "stays"), [("puppet", False), ([], True)])
def test_dispel_order_asks_how_a_construct_was_made_and_not_whether_it_sees(traits, stays):
    spell = summons(summons={"creature": "gargoyle"}, effect={"traits": traits, "tenacity": "irremovable"})
    scene = Scene(mage(position=[0, 0], spells=[spell]), foe_mage("ancient", 7))
    scene.play(cast("Call"), dice=[7])
    scene.play(cast("Dispel Order", "Mage’s gargoyle", who="Lich"))
    assert scene.stands("Mage’s gargoyle") == stays


def test_a_controlled_plant_lasts_while_its_caster_concentrates():
    scene = apart(10)
    scene.play(cast("Control Plant"), dice=[7])
    scene.play()
    assert scene["Mage’s animated tree"].life == 30
    assert scene.stands("Mage’s animated tree")
    scene.play(cast("Protection", "Mage"), dice=[7])
    assert not scene.stands("Mage’s animated tree")


def test_a_zombie_needs_a_corpse_rises_where_it_lay_and_uses_it_up():
    priest = mage(position=[0, 0], skills={"dark_priest": 5})
    scene = Scene(priest, [orc(position=[8, 0], life=1), far()])
    assert "needs a corpse" in scene.refuses("Mage", "cast", "Create Zombie")
    scene.play(cast("Force", "Orc"), dice=[7, 9])
    assert scene["Orc"].dead
    scene.play(cast("Create Zombie"), dice=[7])
    assert scene.place(ZOMBIE) == (8, 0)
    assert "needs a corpse" in scene.refuses("Mage", "cast", "Create Zombie")


def test_a_graveyard_has_corpses_enough():
    scene = Scene(mage(skills={"dark_priest": 5}), far(), corpses=True)
    for _zombie in range(3):
        scene.play(cast("Create Zombie"), dice=[7])
    assert len(names(scene)) == 5
    assert "already has all" in scene.refuses("Mage", "cast", "Create Zombie")


def dragon_priest(*foes):
    """魔力 8, against a wyvern's resistance."""
    scene = Scene(mage(position=[0, 0], skills={"dragon_priest": 6}), [*foes, far()])
    slot = next(one for one in scene.fight.fighters if one.name == WYVERN)
    return scene, slot.sheet.mind_resistance + 7 - 8


@pytest.mark.parametrize(("short", "rounds"), [(0, 0), (1, 1), (2, 2), (3, 3), (4, 6)])
def test_a_wyvern_comes_later_the_more_the_total_falls_short(short, rounds):
    scene, needed = dragon_priest()
    scene.play(cast("Summon Wyvern"), dice=[needed - short])
    for _round in range(rounds):
        assert not scene.stands(WYVERN)
        scene.play()
    assert scene.stands(WYVERN)
    for _round in range(17):
        scene.play()
    assert scene.stands(WYVERN)
    scene.play()
    assert not scene.stands(WYVERN)


def test_on_double_ones_a_wyvern_comes_at_once_and_turns_on_its_caller():
    scene, _needed = dragon_priest()
    scene.play(cast("Summon Wyvern"), dice=[2])
    assert scene.has(WYVERN, terms.FRENZIED)
    assert "Mage’s wyvern: attack Mage" in scene.play(dice=[12] * len(scene[WYVERN].numbers.usual_attacks))


def test_banish_drives_off_a_summoned_wyvern_but_not_a_wild_one():
    scene, needed = dragon_priest(foe_mage("holy", 8, god="Pharis"))
    scene.play(cast("Summon Wyvern"), dice=[needed])
    scene.play(cast("Banish", WYVERN, who="Lich"), dice=[9])
    assert not scene.stands(WYVERN)
    wild = Scene({"monster": "wyvern", "position": [0, 0]}, foe_mage("holy", 8, god="Pharis"))
    assert "no effect" in wild.play(cast("Banish", "wyvern", who="Lich"))


def test_an_illusionary_beast_is_real_to_its_quarry_alone_and_goes_when_that_falls():
    foes = [orc(position=[8, 0], life=40), orc("Other", position=[9, 1])]
    scene = Scene(mage(position=[0, 0], skills={"sorcerer": 8}), foes)
    scene.play(cast("Illusionary Beast", "Orc"), dice=[3])  # 13 against 14
    assert BEAST not in names(scene)
    scene.play(cast("Illusionary Beast", "Orc"), dice=[4])
    assert scene.engaged(BEAST) == ["Orc"]
    assert scene.refuses(BEAST, "attack", target="Other")
    scene.play(order(BEAST, "attack", target="Orc"), dice=[7] * 4)
    assert scene.lost("Orc") == 30  # two claws of 15
    assert scene.refuses("Other", "attack", target=BEAST)
    scene.play(order(BEAST, "attack", target="Orc"), dice=[7] * 4)
    assert not scene.stands(BEAST)


def test_servants_follow_the_god():
    scene = apart(50, skills={"priest": 8}, god="Ganeed")
    known = [spell.english for spell in scene["Mage"].sheet.spells if spell.summons]
    assert known == ["Summon Servant (bears)"]
    scene.play(cast("Summon Servant (bears)"), dice=[7])
    assert [scene.place(f"Mage’s grizzly{number}") for number in (1, 2, 3)] == [(0, 1), (0, -1), (0, 2)]


def test_a_summons_may_give_a_block_and_its_mistakes_are_placed():
    imp = monster("Familiar", life=7, attacks=[attack("weapon")], conditions="airborne")
    scene = apart(10, spells=[summons(summons={"creature": imp})])
    scene.play(cast("Call"), dice=[7])
    assert (scene["Mage’s Familiar"].life, scene.in_hand("Mage’s Familiar")) == (7, ["weapon"])
    assert scene.has("Mage’s Familiar", terms.AIRBORNE)
    for part, told in [
        ({"summons": {"creature": "wolff"}}, "wolf"),
        ({"summons": {"creature": imp | {"life": 0}}}, "life"),
        ({"summons": {"creature": imp | {"count": 2}}}, "The spell settles this"),
        ({"summons": None, "kind": "summon"}, "needs “summons”"),
        ({"radius": 3}, "does not take this"),
    ]:
        assert told in problems(mage(spells=[summons(**part)]), orc())


@pytest.mark.parametrize(
    "model", [one for one in bundled_spells() if one.summons], ids=lambda one: one.english
)
def test_every_bundled_summons_is_played_and_saved_in_mid_effect(model):
    magic = {"school": model.school.value, "level": 10, "power": 30}
    rule = {"do": "cast", "with": model.english}
    caster = orc("Lich", mind=99, life=99, magic=magic, god=(model.gods or [None])[0], tactic=[rule])
    caster |= {"rare_spells": [model.english]} if model.rare else {}
    referee = gunbai.Referee(encounter(caster, monster(life=200), corpses=True, ice=True), SeededDice(1))
    fight = referee.fight
    while fight.round < 3:
        fight.advance()
    assert fight.summoned & fight.party
    reopened = codec.loads(codec.dumps(fight))
    for each in (fight, reopened):
        each.play_out()
    assert (reopened.round, reopened.standing) == (fight.round, fight.standing)
    assert [one.life for one in reopened.fighters] == [one.life for one in fight.fighters]


def test_a_forecast_counts_neither_the_slot_nor_the_fall_of_a_summoned_creature():
    caster = mage(position=[0, 0], tactic=[{"do": "cast", "with": "Oak"}, {"do": "wait"}])
    blow = {"name": "blast", "range": "self", "radius": 3, "points": 30, "resist": "none"}
    killer = orc(position=[1, 1], powers=[blow], tactic=[{"do": "cast", "with": "blast"}])
    fight = encounter(caster | {"conditions": {"name": "warded", "ward": 50}}, killer)
    forecast = gunbai.simulate(fight, 2, seed=1)
    assert [one.name for one in forecast.combatants] == ["Mage", "Orc"]
    assert "Mage’s oak dies" in "\n".join(forecast.replay(1).narrate())
    assert forecast.any_death.count == 0


def test_a_dullahan_calls_its_two_horses_unless_it_came_with_them():
    scene = Scene(character(position=[-50, 0]), {"monster": "dullahan"})
    assert names(scene)[2:4] == ["dullahan’s headless horse1", "dullahan’s headless horse2"]
    mounted = Scene(character(), [{"monster": "dullahan"}, {"monster": "headless horse", "count": 2}])
    assert names(mounted)[4:] == ["dullahan’s chariot"]


def test_a_creature_is_named_in_its_summoners_language():
    scene = Scene(mage("ミア"), far())
    scene.play(cast("Oak", who="ミア"), dice=[7])
    assert names(scene)[-1] == "ミアのオーク"
