"""Petrification, poison and fear, as a user writes them."""

import pytest

import gunbai
from gunbai.analysis.odds import compare_odds
from gunbai.core.fight import Outcome
from gunbai.table import Store
from tests.scenes import order
from tests.table.sitting import Sitting
from tests.wizards_garden.scene import SL0, SL3, Scene, attack, encounter, monster, problems, spell, wizard

STONE = {"name": "石化", "english": "petrified", "disables": True}
POISON = {"name": "毒", "english": "poison", "triggers": {"when": "round-end", "kind": "damage", "points": 1}}
FEAR = {"name": "恐怖", "english": "fear", "attack": -2}
BITE, STRIKE = order("Beast", "attack"), order("Ann", "attack")


def laying(record, **more):
    return {"kind": "effect", "effect": record, **more}


def biter(record, **more):
    return monster(attacks=[[attack(impact=1, do=laying(record, **more))]])


@pytest.mark.parametrize(("ward", "outcome"), [(2, Outcome.ENEMIES), (3, Outcome.UNDECIDED)])
def test_a_peck_petrifies_if_its_impact_reaches_the_resistance(ward, outcome):
    ann = wizard(armor=[{"name": "amulet", "impact": ward, "stops": "body"}])
    scene = Scene(ann, biter(STONE, impact=2, nature="body"))
    line = scene.play(BITE, dice=[SL0])[0]
    assert (scene["Ann"].life, scene.fight.outcome) == (9, outcome)
    assert f"1 damage (9 left); impact 2 vs amulet {ward}: {'petrified' if ward == 2 else 'resisted'}" in line


@pytest.mark.parametrize(("vigor", "bears"), [(2, 1), (3, 0)])
def test_a_step_of_no_nature_meets_vigor(vigor, bears):
    ann = wizard(weapons=[{"name": "dart", "impact": 1, "do": laying(POISON, impact=2)}])
    scene = Scene(ann, monster(vigor=vigor, size=9))
    scene.play(STRIKE, dice=[SL0])
    assert len(scene["Beast"].effects) == bears


def test_poison_costs_a_point_as_each_of_its_rounds_ends():
    scene = Scene(wizard(), biter(POISON, duration=3))
    scene.play(BITE, dice=[SL0])
    lives = [scene["Ann"].life]
    for _round in range(3):
        scene.play()
        lives.append(scene["Ann"].life)
    assert lives == [8, 7, 6, 6]


@pytest.mark.parametrize("round_", ["phased", "alternating"])
def test_a_round_of_fear_laid_late_lowers_the_next_blow_and_no_other(round_):
    beast = biter(FEAR, duration=1) | {"evasion": 2}
    scene = Scene(wizard(weapons=[{"name": "sword", "impact": 3}]), beast, rules={"round": round_})

    def play_round(*orders, dice):
        """The party's turn comes first where the sides alternate."""
        if round_ == "phased":
            return scene.play(*orders, dice=dice)
        ours = orders == (STRIKE,)
        return scene.play(*orders, dice=dice * ours) + scene.play(*orders, dice=dice * (not ours))

    play_round(BITE, dice=[SL0])
    assert "-2 (fear) = 1 vs evasion 2: miss" in play_round(STRIKE, dice=[SL3])[0]
    play_round(STRIKE, dice=[SL3])
    assert scene["Beast"].life == 17


def test_fear_leaves_an_items_total_alone():
    wand = {"name": "wand", "medium": "touch", "effect": "damage", "impact": 3, "total": 2, "charges": 1}
    scene = Scene(wizard(items=[wand], traits=[FEAR]), monster(anti_magic=2))
    scene.play(order("Ann", "use"))
    assert scene["Beast"].life == 17


def test_the_odds_count_fear_and_a_resisted_step():
    def sword(ann, foe):
        return compare_odds(encounter(ann, foe, band="near")).options[0].odds

    ann = wizard(weapons=[{"name": "sword", "impact": 1, "do": laying(STONE, impact=2)}])
    # A success level of 2 takes a roll of 56 or less at ability 14, and one of 4 takes 28 or less.
    assert sword(ann, monster(evasion=2)).effects == {"petrified": pytest.approx(0.56)}
    assert sword(ann | {"traits": [FEAR]}, monster(evasion=2)).effects == {"petrified": pytest.approx(0.28)}
    assert sword(ann, monster(evasion=2, vigor=3)).effects == {}


@pytest.mark.parametrize(("vigor", "chosen"), [(0, "venom"), (3, "bolt")])
def test_smart_poisons_only_a_foe_who_will_not_resist(vigor, chosen):
    venom = spell("venom", impact=1, nature="fall", do=laying(POISON, impact=2))
    ann = wizard(spells=[spell(impact=2, nature="fall"), venom])
    scene = Scene(ann, monster(vigor=vigor), identify="known")
    assert any(f"Ann casts {chosen}" in line for line in scene.follow_tactics())


def test_smart_frightens_a_foe_whose_blows_are_worse_than_its_own():
    scare = spell("scare", "condition", 2, condition="fear", attack=-4)
    ann = wizard(spells=[spell(impact=1), scare])
    scene = Scene(ann, monster(attacks=[[attack(accuracy=5, impact=5)]]), identify="known")
    assert any("Ann casts scare" in line for line in scene.follow_tactics())


@pytest.mark.parametrize("step", [{"nature": "body"}, {"impact": 2, "to": "self"}])
def test_a_resistance_that_could_never_be_met_is_refused(step):
    assert next(iter(step)) in problems(wizard(), biter(STONE, **step))


@pytest.fixture
def gm(tmp_path):
    with Store(tmp_path) as store:
        foes = [biter(POISON), biter(STONE, duration=1) | {"name": "Hen"}]
        yield Sitting(store, encounter([wizard(), wizard("Bob")], foes, band="near"))


@pytest.mark.parametrize("answers", [{"condition": "毒"}, {"name": "Poison"}])
def test_the_gm_lays_a_sheets_condition_by_name_and_a_spell_ends_it(gm, answers):
    gm.use("condition", "Ann", duration=2, **answers)
    assert gm.conditions("Ann") == [("poison (at the end of each round: damage 1 to self)", "2 rounds left")]
    with gunbai.language("ja"):
        assert gm.conditions("Ann")[0][0].startswith("毒")
    gm.use("improvise", "Bob", "Ann", effect="release", condition="毒")
    assert gm.conditions("Ann") == []


def test_a_hold_of_one_round_laid_late_is_shown_as_one_round():
    scene = Scene([wizard(), wizard("Bob")], [biter(STONE, duration=1), monster("Hen")])
    scene.skip_to("Beast", scene.fight.phase.MELEE)
    scene.script([SL0])
    scene.choose("attack", target="Ann")
    lens = scene.game.tabletop().gm_lens(scene.fight)
    assert [one.left for one in lens.figure(0).conditions] == ["for 1 round"]
