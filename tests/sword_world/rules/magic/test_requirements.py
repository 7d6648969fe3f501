"""What a spell needs, what it costs, and whom it reaches."""

import pytest

import gunbai
from gunbai.sword_world.state import terms
from tests.scenes import order
from tests.sword_world.casters import apart, bears, cast, duel, far, mage, orc, spent
from tests.sword_world.scene import Scene, character, weapon

BOLT = "Energy Bolt"


def test_a_caster_knows_the_spells_up_to_the_skill_level():
    scene = duel(mage(skills={"sorcerer": 3}))
    with pytest.raises(gunbai.MalformedChoice, match="Fireball"):
        scene.refuses("Mage", "cast", "Fireball", target="Orc")
    scene.choose("cast", "Lightning", target="Orc")


@pytest.mark.parametrize(("level", "cost"), [(1, 5), (2, 3), (4, 2), (5, 1), (10, 1)])
def test_the_cost_is_the_base_over_the_level_rounded_up_and_is_paid_on_a_failure(level, cost):
    scene = duel(mage(skills={"sorcerer": level}))
    scene.play(cast(BOLT, "Orc"), dice=[2])
    assert (spent(scene), scene.lost("Orc")) == (cost, 0)


def test_casting_may_take_mind_to_zero_and_the_caster_faints_with_no_death_check():
    scene = duel(mage(current_mind=1))
    scene.play(cast(BOLT, "Orc"), dice=[7, 7])
    assert (scene.lost("Orc"), scene.stands("Mage"), scene["Mage"].dead) == (8, False, False)


def test_casting_cannot_take_mind_below_zero():
    scene = duel(mage(current_mind=3))
    assert "costs 4 mind points, and Mage has 3" in scene.refuses("Mage", "cast", "Fireball", target="Orc")


def test_a_refusal_says_when_it_counts_mana_stones():
    scene = duel(mage(current_mind=1, mana_stones=[2]))
    assert "Mage has 3, counting mana stones" in scene.refuses("Mage", "cast", "Fireball", target="Orc")


def test_a_spell_whose_target_has_fallen_is_not_cast_and_costs_nothing():
    scene = Scene([mage(agility=6), character()], [orc(life=1), far()])
    scene.play(order("Ann", "attack", target="Orc"), cast(BOLT, "Orc"), dice=[7, 7])
    assert spent(scene) == 0


@pytest.mark.parametrize(
    ("mind", "words", "left"),
    [(5, {}, (1, 3)), (4, {}, (1, 2)), (1, {}, (0, 0)), (60, {"stone": 3}, (59, 0))],
)
def test_mana_stones_pay_what_is_asked_or_else_what_would_make_the_caster_faint(mind, words, left):
    scene = duel(mage(current_mind=mind, mana_stones=[1, 2]))
    scene.play(cast("Paralyze", "Orc", **words), dice=[2])
    assert (scene["Mage"].mind, scene["Mage"].stones) == left


def test_mana_stones_cannot_pay_more_than_they_hold():
    scene = duel(mage(mana_stones=3))
    assert "hold 3 points, not 4" in scene.refuses("Mage", "cast", "Paralyze", target="Orc", stone=4)


def test_expansions_multiply_the_rounded_cost_and_each_other():
    scene = Scene(mage(skills={"sorcerer": 2}, mind=99), [orc(), orc("Urk")])
    scene.play(cast(BOLT, ["Orc", "Urk"], expand={"range": 2, "certainty": 3, "boost": 1}), dice=[2, 2])
    assert spent(scene) == 3 * 2 * 2 * 3 * 2


@pytest.mark.parametrize(("roll", "damage"), [(4, 8), (3, 7)])
def test_a_boost_adds_to_the_casting_total(roll, damage):
    scene = duel()
    scene.play(cast(BOLT, "Orc", expand={"boost": 3}), dice=[roll, 7])
    assert (scene.lost("Orc"), spent(scene)) == (damage, 4)


def test_a_boost_is_at_most_half_the_level_rounded_up():
    assert "by 3 at most, not 4" in duel().refuses("Mage", "cast", BOLT, target="Orc", expand={"boost": 4})


def test_certainty_keeps_the_best_of_several_damage_rolls():
    scene = duel()
    scene.play(cast(BOLT, "Orc", expand={"certainty": 3}), dice=[7, 2, 9, 4])
    assert scene.lost("Orc") == 5 + 7 - 2


@pytest.mark.parametrize(
    ("spell", "words", "barred"),
    [
        (BOLT, {"expand": {"duration": 2}}, "duration"),
        (BOLT, {"expand": {"area": 2}}, "area"),
        ("Fireball", {"target": ["Orc", "Ann"]}, "number of targets"),
        ("Lightning", {"expand": {"range": 2}}, "range"),
        ("Sleep", {"expand": {"range": 2}}, "range"),
        ("Protection", {"expand": {"certainty": 2}}, "certainty"),
        ("Protection", {"expand": {"boost": 1}}, "casting total"),
        ("Healing", {"target": ["Ann", "Mage"]}, "number of targets"),
    ],
)
def test_a_spell_expands_only_in_what_it_has(spell, words, barred):
    assert f"cannot be expanded in {barred}" in duel().refuses(
        "Mage", "cast", spell, **{"target": "Orc", **words}
    )


def test_a_target_cannot_be_named_twice():
    assert "named twice" in duel().refuses("Mage", "cast", BOLT, target=["Orc", "Orc"])


def test_a_caster_steps_up_to_three_metres_to_come_within_range():
    scene = apart(33)
    scene.play(cast(BOLT, "Orc"), dice=[7, 7])
    assert (scene.place("Mage"), scene.lost("Orc")) == ((3, 0), 8)


def test_a_target_beyond_that_needs_the_range_expanded():
    scene = apart(33.01)
    assert "reaches 30 m" in scene.refuses("Mage", "cast", BOLT, target="Orc")
    scene.play(cast(BOLT, "Orc", expand={"range": 2}), dice=[7, 7])
    assert (scene.place("Mage"), scene.lost("Orc"), spent(scene)) == ((0, 0), 8, 2)


def test_a_spell_needs_one_to_stay_still():
    assert "stay still" in apart(10).refuses("Mage", "cast", BOLT, target="Orc", movement="normal")


def test_a_touch_spell_needs_reach_and_no_hit_roll():
    assert "reaches 2 m" in apart(5.01).refuses("Mage", "cast", "Sleep", target="Orc")
    scene = apart(5)
    scene.play(cast("Sleep", "Orc"), dice=[7])
    assert scene.has("Orc", terms.ASLEEP)


def test_a_hidden_foe_cannot_be_a_target():
    scene = Scene(mage(), [orc(conditions="hidden", position=[9, 0]), orc("Urk")])
    assert "cannot see" in scene.refuses("Mage", "cast", BOLT, target="Orc")


def around_a_fireball():
    party = [
        mage(position=[0, 0]),
        character(position=[7, 0], life=18),
        character("Bo", position=[10, -3], life=18),
    ]
    return Scene(
        party, [orc(position=[10, 0]), orc("Edge", position=[13, 0]), orc("Out", position=[10, 3.01])]
    )


def test_an_area_catches_allies_on_one_casting_roll_and_each_monster_on_its_own():
    scene = around_a_fireball()
    # One roll of 7 for both characters: Ann resists with 10 and Bo fails with 9. Then Orc, then Edge.
    scene.play(cast("Fireball", "Orc"), dice=[7, 10, 7, 9, 7, 7, 7, 6, 7])
    assert [scene.lost(name) for name in ("Mage", "Ann", "Bo", "Orc", "Edge", "Out")] == [0, 8, 10, 10, 8, 0]


def test_an_area_may_be_centred_on_a_point():
    scene = around_a_fireball()
    scene.play(cast("Fireball", centre=[16, 0]), dice=[7, 7])
    assert (scene.lost("Edge"), scene.lost("Orc"), spent(scene)) == (10, 0, 4)


@pytest.mark.parametrize(("times", "radius"), [(2, 4.2), (3, 5.1), (4, 6), (6, 7.2), (10, 9.6)])
def test_expansion_multiplies_the_area_so_the_radius_grows_as_the_books_table_says(times, radius):
    foes = [orc("In", position=[15, radius]), orc("Out", position=[15, -radius - 0.01])]
    scene = Scene(mage(position=[0, 0]), foes)
    scene.play(cast("Fireball", centre=[15, 0], expand={"area": times}), dice=[7, 7])
    assert (scene.lost("In"), scene.lost("Out"), spent(scene)) == (10, 0, 4 * times)


def test_a_zone_is_expanded_by_its_area_too():
    scene = apart(25)
    scene.play(cast("Silence", "Orc", expand={"area": 2}), dice=[7])
    assert [zone.radius for zone in scene.fight.zones] == [700]


@pytest.mark.parametrize("spell", ["Snare", "Hold", "Stone Blast"])
def test_earth_spirits_need_bare_ground_under_their_target(spell):
    assert "needs bare earth" in duel(earth=False).refuses("Mage", "cast", spell, target="Orc")
    flier = duel(target=orc(conditions="airborne"))
    assert "cannot reach Orc (airborne)" in flier.refuses("Mage", "cast", spell, target="Orc")


def test_a_line_is_twenty_metres_by_one_and_starts_at_the_caster():
    places = {"Orc": [20, 0], "Edge": [10, 0.5], "Wide": [10, 0.51], "Long": [20.01, 0], "Behind": [-3, 0]}
    scene = Scene(mage(position=[0, 0]), [orc(name, position=place) for name, place in places.items()])
    scene.play(cast("Lightning", "Orc"), dice=[7, 7, 7, 7])
    assert [scene.lost(name) for name in ("Mage", *places)] == [0, 10, 10, 0, 0, 0]


def test_the_fallen_are_burnt_by_an_area_but_not_put_to_sleep():
    scene = Scene(
        mage(position=[0, 0]), [orc(position=[10, 0]), orc("Down", position=[11, 0], current_life=0), far()]
    )
    scene.play(cast("Sleep Cloud", "Orc"), dice=[6])
    assert "Down falls" not in scene.play(cast("Fireball", "Orc"), dice=[2, 7, 7])
    assert (scene["Down"].life, scene["Down"].dead) == (-10, True)


@pytest.mark.parametrize(
    ("gear", "spell", "reason"),
    [
        ({"armor": "hard-leather"}, BOLT, "cannot be cast in hard leather"),
        ({"shield": "small"}, BOLT, "with a shield in hand"),
        ({"armor": "ring-mail"}, "Fire Bolt", "cannot be cast in ring mail"),
        ({"shield": "small", "weapons": [weapon()]}, "Fire Bolt", "needs a free hand"),
        ({"sex": "female"}, "Valkyrie Javelin", "sex"),
        ({"sex": "female"}, "Fanaticism", "sex"),
        ({"sex": "male"}, "Healing", "sex"),
    ],
)
def test_each_school_has_its_bars(gear, spell, reason):
    assert reason in duel(mage(**gear)).refuses("Mage", "cast", spell, target="Orc")


@pytest.mark.parametrize(
    ("gear", "spell"),
    [
        ({"armor": "soft-leather"}, BOLT),
        ({"armor": "hard-leather", "weapons": [weapon()]}, "Fire Bolt"),
        ({"armor": {"class": "chain", "silver": True}}, "Fire Bolt"),
        ({"armor": {"class": "chain", "mithril": True}}, "Fire Bolt"),
        ({"armor": "chain", "shield": "small", "weapons": [weapon()]}, "Force"),
    ],
)
def test_gear_that_a_school_allows(gear, spell):
    scene = duel(mage(**gear))
    scene.play(cast(spell, "Orc"), dice=[7, 7])
    assert scene.lost("Orc") == 8


def test_spirits_need_their_element():
    scene = duel(flame=False, earth=False)
    assert "needs a flame" in scene.refuses("Mage", "cast", "Fire Bolt", target="Orc")
    assert "needs bare earth" in scene.refuses("Mage", "cast", "Stone Blast", target="Orc")


@pytest.mark.parametrize(("dice", "damage"), [([4], 0), ([5, 7], 7), ([8, 7], 7), ([9, 7], 8)])
def test_ancient_magic_without_a_focus_is_at_minus_two_and_fails_on_two_to_four(dice, damage):
    scene = duel(mage(focus=False))
    scene.play(cast(BOLT, "Orc"), dice=dice)
    assert scene.lost("Orc") == damage


def test_a_sorcerers_staff_is_a_focus():
    scene = duel(mage(focus=False, weapons="mage's staff"))
    scene.play(cast(BOLT, "Orc"), dice=[7, 7])
    assert scene.lost("Orc") == 8


def knight(**more):
    return character("Mage", armor="chain", shield="small", runes=["Protection", "ライト"], **more)


def test_a_rune_works_in_any_gear_for_a_flat_three_points_a_target():
    scene = duel(knight(skills={"fighter": 5}))
    scene.play(cast("Protection", ["Mage", "Ann"]), dice=[3])
    assert (spent(scene), bears(scene, "Ann")) == (6, ["プロテクション"])


def test_a_rune_does_not_stack_with_the_spell_of_its_name():
    scene = duel(mage(runes="Protection"))
    scene.play(cast("Protection", "Ann"), dice=[3])
    scene.play(cast("Protection (rune)", "Ann"), dice=[3])
    assert (spent(scene), bears(scene, "Ann")) == (1 + 3, ["プロテクション"])


def test_a_rune_has_no_magic_power_and_cannot_be_boosted():
    spark = {
        "name": "Spark",
        "school": "ancient",
        "cost": 9,
        "range": 9,
        "kind": "damage",
        "key": 30,
        "rune": True,
    }
    scene = duel(character("Mage", runes="Spark"), orc(mind_resistance=10), spells=[spark])
    assert "casting total" in scene.refuses("Mage", "cast", "Spark", target="Orc", expand={"boost": 1})
    scene.play(cast("Spark", "Orc"), dice=[10, 7])
    assert (spent(scene), scene.lost("Orc")) == (3, 7 - 2)
