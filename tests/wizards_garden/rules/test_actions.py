import pytest

import gunbai
from gunbai.core.fight import Outcome
from gunbai.wizards_garden.state.terms import LONG, NEAR, Status
from tests.scenes import order
from tests.wizards_garden.scene import SL0, SL2, SL3, SL4, SL5, Scene, attack, effect, monster, spell, wizard

HEAL = spell("heal", "healing", 4)


def casters(lines):
    return [line.split()[0] for line in lines if " casts " in line]


def test_spells_go_defence_attack_healing_other_and_quick_ones_first():
    kinds = {
        "Other": spell(effect="blessing"),
        "Healing": HEAL,
        "Attack": spell(effect="curse", lowers="size"),
        "Defence": spell(effect="ward", stops="cold"),
    }
    party = [wizard(name, spells=[one]) for name, one in kinds.items()]
    foes = [wizard("Quick" + name, spells=[one | {"quick": True}]) for name, one in kinds.items()]
    lines = Scene(party, foes).play(
        *(order(one["name"], "cast") for one in party + foes), dice=[SL0, SL5] * 2
    )
    in_order = ["Defence", "Attack", "Healing", "Other"]
    assert casters(lines) == ["Quick" + name for name in in_order] + in_order


def test_a_spell_can_name_its_own_place_in_the_order():
    party = [wizard(spells=[spell()]), wizard("Bo", spells=[spell(effect="blessing", order="defence")])]
    lines = Scene(party, monster()).play(order("Ann", "cast"), order("Bo", "cast", target="Ann"), dice=[SL0])
    assert "+1.5 (blessing bolt)" in lines[1]


def test_an_enemys_ward_stops_an_attack_of_the_same_step():
    scene = Scene(
        wizard(spells=[spell(nature="heat")]),
        wizard("Foe", spells=[spell(effect="ward", impact=2, stops="heat")]),
    )
    scene.play(order("Ann", "cast"), order("Foe", "cast"), dice=[SL5, SL0])
    assert scene["Foe"].life == 9


def test_one_felled_by_a_spell_still_casts_and_both_falling_is_a_draw():
    scene = Scene(wizard(spells=[spell(impact=9)]), wizard("Foe", spells=[spell(impact=9)]))
    scene.play(order("Ann", "cast"), order("Foe", "cast"), dice=[SL5, SL0] * 2)
    assert scene.fight.outcome is Outcome.DRAW


@pytest.mark.parametrize("quick_spell", [spell(impact=9, quick=True), spell(effect="sleep", quick=True)])
def test_one_stopped_by_a_quick_spell_loses_a_slow_one(quick_spell):
    scene = Scene([wizard(spells=[spell()]), wizard("Bo")], wizard("Foe", spells=[quick_spell]))
    lines = scene.play(order("Ann", "cast"), order("Foe", "cast", target="Ann"), dice=[SL5, SL0])
    assert "Ann’s bolt is not cast." in lines
    assert scene["Foe"].life == 10


def test_one_put_to_sleep_in_the_same_step_still_casts():
    scene = Scene(wizard(spells=[spell(effect="sleep")]), [wizard("Foe", spells=[spell()]), monster()])
    scene.play(order("Ann", "cast"), order("Foe", "cast"), dice=[SL5, SL0] * 2)
    assert scene["Ann"].life == 7


@pytest.mark.parametrize(
    ("quick_blow", "quick_heal", "impact", "status"),
    [
        (False, False, 12, Status.STANDING),
        (False, False, 13, Status.OUT_OF_ACTION),
        (True, False, 12, Status.DEAD),
        (True, True, 12, Status.STANDING),
    ],
)
def test_healing_rescues_only_before_the_falling_check(quick_blow, quick_heal, impact, status):
    party = [wizard(), wizard("Bo", spells=[HEAL | {"quick": quick_heal}])]
    scene = Scene(party, wizard("Foe", spells=[spell(impact=impact, quick=quick_blow)]))
    scene.play(order("Bo", "cast", target="Ann"), order("Foe", "cast", target="Ann"), dice=[SL5, SL0])
    assert scene["Ann"].status is status
    assert scene["Ann"].fell is (status is not Status.STANDING)


@pytest.mark.parametrize(
    ("impact", "line"),
    [(8, "Round 2"), (9, "Beast is out of action."), (10, "Beast falls unconscious."), (11, "Beast dies.")],
)
def test_durability_one_is_out_of_action_zero_unconscious_and_less_dead(impact, line):
    scene = Scene(wizard(spells=[spell(impact=impact)]), monster(durability=10))
    assert scene.play(order("Ann", "cast"), dice=[SL5])[1] == line
    assert scene["Beast"].dead is (impact == 11)


def test_healing_needs_no_roll_stops_at_the_maximum_and_raises_the_fallen_in_time_for_melee():
    party = [
        wizard(current_durability=8),
        wizard("Bo", current_durability=0),
        wizard("Cy", spells=[HEAL | {"medium": "word", "class": 9}]),
    ]
    scene = Scene(party, monster())
    lines = scene.play(order("Cy", "cast"), order("Bo", "attack"), dice=[SL0])
    assert [one.life for one in scene.combatants] == [10, 4, 10, 19]
    assert "Bo is back in the fight." in lines


def test_melee_damage_fells_at_once_so_the_felled_do_not_strike():
    scene = Scene(wizard(), [monster(durability=2, attacks=[[attack()]]), monster("Other")])
    scene.play(order("Ann", "attack", "bare hands", target="Beast"), order("Beast", "attack"), dice=[SL0])
    assert scene.unplayed == [order("Beast", "attack")]


@pytest.mark.parametrize(("roll", "life"), [(SL4, 17), (SL3, 20)])
def test_an_improvised_spell_is_class_six(roll, life):
    scene = Scene(wizard(techniques={"erase": 2}), monster())
    words = {"technique": "erase", "medium": "designate", "impact": 3, "effect": "damage"}
    line = scene.play(order("Ann", "improvise", "air blade", **words), dice=[roll])[0]
    assert line.startswith("Ann casts air blade (improvised) → Beast")
    assert scene["Beast"].life == life


def test_an_improvised_spell_can_be_given_in_japanese_and_needs_no_name():
    scene = Scene(wizard(), monster())
    words = {
        "技法": "変化",
        "媒介": "術者",
        "影響": "＋２",
        "効果": "防御",
        "性質": "高温",
        "持続": "3ラウンド",
    }
    assert (
        scene.play(order("Ann", "cast", **words))[0]
        == "Ann casts improvised magic → Ann: ward 2 against heat, for 3 rounds"
    )


def test_an_item_is_used_in_melee_by_anyone_until_its_charges_run_out():
    potion = {"name": "potion", "medium": "touch", "effect": "healing", "impact": 2, "charges": 2}
    scene = Scene(wizard(), monster(items=[potion], current_durability=10))
    assert (
        scene.play(order("Beast", "use"))[0]
        == "Beast uses potion (charges left: 1) → Beast: heals 2 (now 12)"
    )
    scene.play(order("Beast", "use"))
    assert scene.refuses("Beast", "use") == "potion has no charges left."


TWO_LINES = [[attack("claw", impact=1), attack("bite", impact=2)], [attack("tail", impact=4)]]


def test_one_line_goes_at_one_foe_and_the_next_at_the_nearest_other():
    lines = [TWO_LINES[0], [attack("spit", impact=4, reach="long")]]
    scene = Scene([wizard(band="long"), wizard("Bo", band="middle"), wizard("Cy")], monster(attacks=lines))
    scene.play(order("Beast", "attack"), dice=[SL0] * 3)
    assert [scene[name].life for name in ("Ann", "Bo", "Cy")] == [10, 6, 7]


def test_a_person_can_name_the_target_of_each_line():
    scene = Scene([wizard(), wizard("Bo"), wizard("Cy")], monster(attacks=TWO_LINES))
    scene.play(order("Beast", "attack", target=["Cy", "Bo"]), dice=[SL0] * 3)
    assert [scene[name].life for name in ("Ann", "Bo", "Cy")] == [10, 6, 7]


def test_a_line_with_no_target_left_is_not_used():
    scene = Scene(wizard(), monster(attacks=TWO_LINES))
    scene.play(order("Beast", "attack"), dice=[SL0] * 2)
    assert scene["Ann"].life == 7


def test_a_line_stops_when_its_foe_falls():
    scene = Scene(wizard(durability=2), monster(attacks=TWO_LINES))
    scene.play(order("Beast", "attack"), dice=[SL0])
    assert scene["Ann"].life == 1


def test_a_special_attack_takes_the_place_of_the_lines():
    breath = attack("breath", nature="heat", several=True, reach="middle")
    scene = Scene([wizard(), wizard("Bo")], monster(attacks=TWO_LINES, specials=[breath]))
    scene.play(order("Beast", "special", "breath"), order("Beast", "attack"), dice=[SL3, SL2])
    assert (scene["Ann"].life, scene["Bo"].life, scene.unplayed) == (10, 7, [order("Beast", "attack")])


@pytest.mark.parametrize(
    ("words", "ending"),
    [
        ({}, ""),
        ({"target": "Beast", "damage": 4}, " → Beast: 4 damage (16 left)"),
        ({"target": "Ann", "healing": 4}, " → Ann: heals 1 (now 10)"),
        ({"target": "Beast", "condition": "束縛", "duration": 2}, " → Beast: bound, for 2 rounds"),
        ({"target": "Bo", "release": "sleep"}, " → Bo: sleep ends"),
    ],
)
def test_a_free_form_action_has_just_the_result_that_the_gm_states(words, ending):
    party = [wizard(current_durability=9, band="long"), wizard("Bo", running=[effect("sleep", 1)])]
    scene = Scene(party, monster(size=9, evasion=9))
    assert (
        scene.play(order("Ann", "act", "kicks a barrel", **words))[0] == "Ann acts: kicks a barrel" + ending
    )
    assert scene["Bo"].is_disabled() is ("release" not in words)


def test_a_free_form_action_that_names_no_target_takes_only_the_nearest_foe():
    scene = Scene(wizard(), [monster("Far", band="long"), monster()])
    scene.play(order("Ann", "act", "throws a pot", damage=2))
    assert (scene["Far"].life, scene["Beast"].life) == (20, 18)


def test_a_slow_spell_is_lost_when_a_quick_one_has_killed_its_target():
    party = [wizard(spells=[spell(impact=21, quick=True)]), wizard("Bo", spells=[spell()])]
    scene = Scene(party, [monster(), monster("Other")])
    assert "Bo’s bolt is not cast." in scene.play(order("Ann", "cast"), order("Bo", "cast"), dice=[SL0])


def test_a_line_that_opens_with_a_curse_on_the_shield_can_still_attack_a_monster():
    beast = monster(attacks=[[attack("howl", lowers="shield"), attack()]])
    scene = Scene(monster("Pet"), beast)
    scene.play(order("Beast", "attack"), dice=[SL0, SL0])
    assert scene["Pet"].life == 17


@pytest.mark.parametrize(
    ("name", "is_bow"),
    [
        *((name, True) for name in ("弓", "弩", "ボーガン", "ﾛﾝｸﾞﾎﾞｳ", "Longbow +1", "bow of yew")),
        *((name, False) for name in ("ボウイナイフ", "elbow", "rainbow blade")),
    ],
)
def test_a_bow_reaches_from_long_in_a_wizards_hands_or_a_monsters(name, is_bow):
    ann = wizard(weapons=[{"name": name, "impact": 3}])
    scene = Scene(ann, monster(attacks=[[attack(name)]]), band="long", tactic="basic")
    scene.follow_tactics()
    assert [one.band for one in scene.combatants] == [LONG if is_bow else NEAR] * 2
    assert [one.life for one in scene.combatants] == [7, 17]


@pytest.mark.parametrize("hands", ["素手", "bare hands"])
def test_a_blessing_can_name_bare_hands_in_either_language(hands):
    scene = Scene(wizard(running=[effect("blessing", 2, aids=hands)]), monster(evasion=3))
    scene.play(order("Ann", "attack"), dice=[SL2])
    assert scene["Beast"].life == 19


def improvising(name, **words):
    return order("Ann", "improvise", name, technique="create", medium="designate", **words)


@pytest.mark.parametrize(("spell_name", "life"), [("pitfall", 17), ("rockfall", 20)])
def test_the_pages_loosened_ground_blesses_a_pit_that_is_improvised_later(spell_name, life):
    scene = Scene(wizard(), monster())
    scene.play(improvising("loosen", effect="blessing", impact=2, aids="pitfall"))
    scene.play(improvising(spell_name, effect="damage", impact=3, nature="fall"), dice=[SL5])
    assert scene["Beast"].life == life


def test_an_improvised_blessing_on_a_misspelt_attack_is_refused():
    scene = Scene(wizard(spells=[spell()]), monster())
    with pytest.raises(gunbai.MalformedChoice, match="Did you mean “bolt”"):
        scene.play(improvising("focus", effect="blessing", impact=2, aids="bolts"))


def test_an_improvised_ward_can_list_its_natures():
    scene = Scene(wizard(), monster(attacks=[[attack(), attack("sting", nature="poison")]]))
    ward = improvising("shell", effect="ward", impact=2, nature=["physical", "poison"])
    scene.play(ward, order("Beast", "attack"), dice=[SL0, SL0])
    assert scene["Ann"].life == 8


def test_a_line_that_only_holds_leaves_a_foe_who_is_held_to_the_next():
    scene = Scene(wizard(), {"monster": "Strangler Vine", "name": "Vine"})
    assert scene.play(order("Vine", "attack"), dice=[SL0])[0].startswith("Vine attacks with coil")
    assert scene.play(order("Vine", "attack"), dice=[SL0])[0].startswith("Vine attacks with poison thorn")
