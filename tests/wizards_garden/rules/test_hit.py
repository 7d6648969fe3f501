import pytest

from tests.scenes import order
from tests.wizards_garden.scene import (
    SL0,
    SL1,
    SL2,
    SL3,
    SL4,
    SL5,
    Scene,
    attack,
    effect,
    monster,
    spell,
    wizard,
)

SWORD = {"name": "sword", "impact": 1}


def hits(scene, *orders, dice=()):
    lines = scene.play(*orders, dice=dice)
    assert scene.unplayed == []
    return ": hit" in lines[0]


@pytest.mark.parametrize(
    ("delivery", "faced", "other"),
    [("sure-hit", "anti_magic", "evasion"), ("aimed", "evasion", "anti_magic")],
)
@pytest.mark.parametrize(("roll", "hit"), [(SL3, True), (SL2, False)])
def test_the_delivery_picks_one_defence_and_a_total_that_reaches_it_hits(delivery, faced, other, roll, hit):
    scene = Scene(wizard(spells=[spell(delivery=delivery)]), monster(**{faced: 3, other: 9}))
    assert hits(scene, order("Ann", "cast"), dice=[roll]) is hit


@pytest.mark.parametrize(
    ("nature", "defence"),
    [("physical", "evasion"), ("fall", "evasion"), ("heat", "anti-magic"), (None, "anti-magic")],
)
def test_a_spell_that_names_no_delivery_is_aimed_only_if_physical(nature, defence):
    scene = Scene(wizard(spells=[spell(nature=nature)]), monster())
    assert f"vs {defence} 0" in scene.play(order("Ann", "cast"), dice=[SL0])[0]


@pytest.mark.parametrize(("roll", "hit"), [(SL3, True), (SL2, False)])
def test_a_weapon_is_aimed_with_the_martial_skill(roll, hit):
    scene = Scene(wizard(skills={"martial": 2}, weapons=[SWORD]), monster(evasion=5))
    assert hits(scene, order("Ann", "attack", "sword"), dice=[roll]) is hit


def test_a_spell_whose_total_is_below_zero_fails_before_any_defence_is_rolled():
    scene = Scene(wizard(spells=[spell(**{"class": 3})]), wizard("Foe"))
    assert scene.play(order("Ann", "cast"), dice=[SL2])[0].endswith("= -1, below 0: the spell fails")
    assert hits(scene, order("Ann", "cast"), dice=[SL3, SL0])


@pytest.mark.parametrize("delivery", ["aimed", "sure-hit"])
@pytest.mark.parametrize(("shield", "hit"), [(SL2, True), (SL3, False)])
def test_between_wizards_the_shield_meets_any_delivery_and_the_attacker_wins_a_tie(delivery, shield, hit):
    scene = Scene(
        wizard(spells=[spell(delivery=delivery)]), wizard("Foe", skills={"shield": 1, "martial": 9})
    )
    assert hits(scene, order("Ann", "cast"), dice=[SL3, shield]) is hit


@pytest.mark.parametrize(("roll", "life"), [(SL2, 10), (SL1, 7)])
def test_a_wizard_who_reaches_a_monsters_accuracy_is_safe_and_otherwise_takes_its_impact(roll, life):
    scene = Scene(wizard(skills={"shield": 3}), monster(attacks=[[attack(accuracy=5)]]))
    scene.play(order("Beast", "attack"), dice=[roll])
    assert scene["Ann"].life == life


@pytest.mark.parametrize(
    ("sheet", "skill"),
    [
        ({"skills": {"shield": 2, "martial": 3}}, "martial"),
        ({"skills": {"shield": 3, "martial": 3}}, "shield"),
        # Level 4 on 20 (40%) beats level 3 on 10 (30%).
        (
            {"skills": {"shield": 1, "martial": 2}, "abilities": {"power": 20, "control": 10, "sense": 14}},
            "shield",
        ),
        (
            {"skills": {"shield": 3, "martial": 3}, "running": [effect("curse", 1, lowers="shield")]},
            "martial",
        ),
        ({"skills": {"martial": 3}, "defend": "shield"}, "shield"),
        ({"skills": {"shield": 3}, "defend": "martial"}, "martial"),
    ],
)
def test_against_attack_lines_the_skill_with_the_better_odds_is_rolled_unless_the_sheet_says(sheet, skill):
    scene = Scene(wizard(**sheet), monster(attacks=[[attack(accuracy=5)]]))
    assert f"vs {skill} d100" in scene.play(order("Beast", "attack"), dice=[SL0])[0]


def test_a_person_can_choose_the_defence_with_a_move():
    scene = Scene(wizard(skills={"shield": 3}), monster(attacks=[[attack()]]))
    lines = scene.play(order("Ann", "stay", defend="martial"), order("Beast", "attack"), dice=[SL0])
    assert lines[0] == "Ann will meet attack lines with the martial skill."
    assert "vs martial" in lines[1]


def test_only_the_shield_meets_a_special_attack():
    scene = Scene(wizard(skills={"martial": 5}, defend="martial"), monster(specials=[attack("breath")]))
    assert "vs shield" in scene.play(order("Beast", "special"), dice=[SL0])[0]


@pytest.mark.parametrize(("roll", "hit"), [(SL3, True), (SL2, False)])
def test_between_monsters_the_attacker_rolls_on_its_accuracy_less_two(roll, hit):
    scene = Scene(monster("Dog", attacks=[[attack(accuracy=5)]]), monster(evasion=6))
    assert hits(scene, order("Dog", "attack"), dice=[roll]) is hit


WAND = {"name": "wand", "medium": "designate", "effect": "damage", "impact": 2, "total": 4, "charges": 2}


@pytest.mark.parametrize(
    ("foe", "dice", "hit"),
    [
        (monster(anti_magic=4), [], True),
        (monster(anti_magic=5), [], False),
        (wizard("Foe"), [SL5], False),
        (wizard("Foe"), [SL4], True),
    ],
)
def test_an_item_has_a_fixed_total_and_hits_on_a_tie(foe, dice, hit):
    assert hits(Scene(wizard(items=[WAND]), foe), order("Ann", "use", "wand"), dice=dice) is hit


def test_a_spell_at_several_makes_one_check_against_each_defence():
    foes = [monster("A", anti_magic=3), monster("B", anti_magic=4), wizard("C")]
    scene = Scene(wizard(spells=[spell(medium="word")]), foes)
    assert scene.play(order("Ann", "cast"), dice=[SL3, SL4])[0] == (
        "Ann casts bolt → A, B, C: d100[42]/14 SL3; [A] vs anti-magic 3: hit, impact 3 vs vigor 0: 3 damage"
        " (17 left); [B] vs anti-magic 4: miss; [C] vs shield d100[28]/14 SL4: miss"
    )


def blessed(*blessings, anti_magic=0, curses=(), **more):
    ann = wizard(spells=[spell(), spell("ray")], weapons=[SWORD], running=list(blessings))
    return Scene(ann, monster(anti_magic=anti_magic, evasion=anti_magic, running=list(curses)), **more)


@pytest.mark.parametrize(("impact", "hit"), [(3, False), (4, True)])
def test_a_blessing_adds_half_its_impact_and_the_half_point_is_not_rounded(impact, hit):
    assert hits(blessed(effect("blessing", impact), anti_magic=4), order("Ann", "cast"), dice=[SL2]) is hit


@pytest.mark.parametrize(("impact", "hit"), [(1, False), (2, True)])
def test_the_full_setting_adds_a_blessings_whole_impact(impact, hit):
    scene = blessed(effect("blessing", impact), anti_magic=4, rules={"blessing": "full"})
    assert hits(scene, order("Ann", "cast"), dice=[SL2]) is hit


def test_only_the_highest_blessing_counts_and_it_leaves_the_damage_alone():
    scene = blessed(effect("blessing", 2), effect("blessing", 3, "fervour"), effect("blessing", 1))
    line = scene.play(order("Ann", "cast"), dice=[SL2])[0]
    assert "SL2 +1.5 (blessing fervour) = 3.5" in line
    assert scene["Beast"].life == 17


@pytest.mark.parametrize(
    ("aids", "aided"), [("spells", {"bolt", "ray"}), ("weapons", {"sword"}), ("RAY", {"ray"})]
)
def test_a_blessing_aids_only_what_it_names(aids, aided):
    scene = blessed(effect("blessing", 2, aids=aids), anti_magic=1)
    uses = [("cast", "bolt"), ("cast", "ray"), ("attack", "sword")]
    assert {name for do, name in uses if hits(scene, order("Ann", do, name), dice=[SL0])} == aided


@pytest.mark.parametrize(("impacts", "hit"), [([3], False), ([4], True), ([3, 2], False)])
def test_the_strongest_curse_lowers_a_defence_by_half_its_impact(impacts, hit):
    curses = [effect("curse", impact, lowers="anti-magic") for impact in impacts]
    assert hits(blessed(anti_magic=4, curses=curses), order("Ann", "cast"), dice=[SL2]) is hit


def test_half_a_point_of_blessing_and_half_of_curse_make_a_whole_one():
    scene = blessed(
        effect("blessing", 1), anti_magic=3, curses=[effect("curse", 1, "hex", lowers="anti-magic")]
    )
    assert (
        "= 2.5 vs anti-magic 3 -0.5 (curse hex) = 2.5: hit" in scene.play(order("Ann", "cast"), dice=[SL2])[0]
    )


def test_a_curse_on_one_defence_leaves_the_other():
    scene = blessed(anti_magic=3, curses=[effect("curse", 6, lowers="evasion")])
    assert not hits(scene, order("Ann", "cast"), dice=[SL2])


@pytest.mark.parametrize("lowers", ["shield", "evasion", "anti-magic"])
def test_half_a_point_off_a_wizards_shield_loses_a_tie(lowers):
    scene = Scene(
        wizard(defend="shield", running=[effect("curse", 1, lowers=lowers)]), monster(attacks=[[attack()]])
    )
    assert hits(scene, order("Beast", "attack"), dice=[SL3])


def test_curses_on_a_wizards_shield_do_not_add_up():
    curses = [effect("curse", 2, lowers, lowers=lowers) for lowers in ("shield", "evasion", "anti-magic")]
    scene = Scene(wizard(defend="shield", running=curses), monster(attacks=[[attack()]]))
    assert not hits(scene, order("Beast", "attack"), dice=[SL4])


@pytest.mark.parametrize("hold", ["sleep", "bound"])
@pytest.mark.parametrize("defend", ["best", "martial"])
def test_one_who_is_held_cannot_dodge(hold, defend):
    ann = wizard(skills={"martial": 9}, defend=defend, running=[effect(hold, 1, duration=2)])
    scene = Scene(ann, monster(attacks=[[attack()]]))
    assert "vs shield" in scene.play(order("Beast", "attack"), dice=[SL0])[0]
    assert scene["Ann"].life == 7
