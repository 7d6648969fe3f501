from math import hypot

import pytest

import gunbai
from gunbai import BadInput
from gunbai.core.combatant import Side
from gunbai.sword_world.state.terms import SWEEP
from gunbai.table import Pace
from tests.sword_world.scene import character, monster, weapon
from tests.table.sitting import Sitting, brawl, texts

IDLE = {"tactic": [{"do": "wait"}]}


def idle_brawl(store, party=None, **options):
    return Sitting(store, brawl(party, monster(count=2, **IDLE)), **options)


def test_a_condition_counts_down_ends_and_comes_back_with_undo(store):
    gm = idle_brawl(store)
    gm.use("condition", "Ann", condition="blind", rounds=2)
    left = [gm.conditions("Ann")]
    for _round in range(2):
        gm.order(Ann="wait")
        left.append(gm.conditions("Ann"))
    assert left == [[("blind", "2 rounds left")], [("blind", "ends this round")], []]
    gm.undo()
    assert gm.conditions("Ann") == left[1]


def test_mind_set_to_nothing_makes_one_faint(store):
    gm = idle_brawl(store, [character(), character("Bob")])
    gm.set_points("Ann", mind=0)
    assert (gm["Ann"].figure.status, gm.asked) == ("unconscious", ["Bob"])


def test_one_who_is_put_elsewhere_leaves_one_melee_and_joins_another(store):
    gm = Sitting(store, brawl(enemies=[monster(), monster("Far", position=[30, 0])]))
    gm.put("Ann", (28.5, 0))
    assert gm.view.field.engagements == ((0, 2),)
    for nowhere in [1, (float("nan"), 0), (1e30, 0)]:
        with pytest.raises(BadInput, match="place on the map"):
            gm.put("Ann", nowhere)


def test_a_cancelled_declaration_is_asked_for_again_without_its_stance(store):
    gm = Sitting(store, brawl([character(), character("Bob")]), own_dice=True)
    gm.order(Ann="defend")
    gm.cancel_declaration("Ann")
    assert gm.asked == ["Ann", "Bob"]
    gm.order(Ann="wait", Bob="wait")
    gm.roll(6)
    assert "2D[6]+4 = 10" in gm.log[-1]


def test_a_tactics_cancelled_declaration_is_not_carried_out(store):
    gm = Sitting(store, brawl(), own_dice=True)
    gm.cancel_declaration("Orc")
    gm.order(Ann="wait")
    assert (gm.view.round, gm.wanted) == (2, None)


def test_removing_the_one_who_is_rolling_drops_the_action(store):
    gm = idle_brawl(store, [character(), character("Bob", agility=11)], own_dice=True)
    gm.order(Ann="attack Orc1", Bob="attack Orc1")
    gm.roll(8)
    gm.remove("Ann")
    assert (gm.wanted, gm.life("Orc1")) == ("Bob: hit roll", 30)


@pytest.mark.parametrize(
    "ruling", [lambda gm: gm.use("modifier", "Ann"), lambda gm: gm.correct("Orc", gm.table.entry(1))]
)
def test_a_ruling_does_not_hurry_what_a_step_of_equals_has_done(store, ruling):
    gm = Sitting(store, brawl(enemies=monster(agility=12, life=1)), own_dice=True)
    gm.set_pace(Pace.ACTION)
    gm.order(Ann="attack")
    gm.roll(8, 7)
    ruling(gm)
    gm.proceed()
    assert gm.wanted == "Ann: evasion roll"  # the felled orc still gets its blow in


def test_modifiers_with_no_name_show_their_amounts_and_add_up(store):
    gm = idle_brawl(store, own_dice=True)
    gm.use("modifier", "Ann", attack=2)
    gm.use("modifier", "Ann", evasion=-1)
    assert gm.conditions("Ann") == [("Attack +2", ""), ("Evasion -1", "")]
    gm.order(Ann="attack Orc1")
    gm.roll(8)
    assert "+2 (Attack +2)" in gm.view.prompt.so_far[0].text


def test_a_newcomer_acts_by_its_agility(store):
    gm = idle_brawl(store)
    gm.add(monster("Wolf", agility=20), Side.ENEMIES, place=(-1, 0))
    assert gm.view.cards[0].name == "Wolf"
    gm.order(Ann="wait")
    assert next(line for line in gm.log if ": attack" in line or ": wait" in line).startswith(
        "Wolf: attack Ann"
    )


def test_a_bundled_monster_or_a_pasted_block_can_be_added(store):
    gm = idle_brawl(store)
    gm.add({"monster": "ゴブリン", "count": 2}, Side.ENEMIES)
    block = """沼の主
        モンスター・レベル=2 知名度=12 敏捷度=9 移動速度=9
        攻撃点=爪:9 打撃点=7 回避点=9 防御点=4
        生命点/抵抗値=21/10 精神点/抵抗値=8/9"""
    gm.add(block, Side.ENEMIES)
    assert (gm["ゴブリン2"].standing, gm.life("沼の主")) == (True, 21)


def test_a_corrected_sheet_keeps_wounds_conditions_and_the_declaration(store):
    gm = idle_brawl(store, [character(), character("Bob")], own_dice=True)
    gm.set_points("Ann", life=9)
    gm.use("modifier", "Ann", name="luck", attack=1)
    gm.order(Ann="attack Orc1")
    gm.correct("Ann", character(life=14, skills={"fighter": 5}))
    assert (gm.life("Ann"), gm["Ann"].figure.life.most) == (11, 14)
    gm.order(Bob="wait")
    gm.roll(3)
    assert "2D[3]+7 +1 (luck) = 11" in gm.view.prompt.so_far[0].text


def test_a_corrected_sheet_leaves_a_dropped_weapon_on_the_ground(store):
    gm = idle_brawl(store)
    gm.order(Ann="drop")
    gm.correct("Ann", character(dexterity=18))
    assert (gm["Ann"].figure.holds, [area.label for area in gm.view.field.areas]) == ((), ["broadsword"])
    gm.correct("Ann", character(weapons=[weapon("mace")]))
    assert gm["Ann"].figure.holds == ("mace",)


def test_an_improvised_spell_is_paid_for_rolled_and_resisted_like_any_other(store):
    gm = idle_brawl(store, own_dice=True)
    gm.use("improvise", "Ann", "Orc1", key=10, power=5, cost=3)
    gm.roll(11, 7)  # key 10 gives 3, with 5 for magic power, less the orc's level of 2
    assert (gm.life("Orc1"), gm["Ann"].figure.mind.value, gm.asked) == (24, 9, ["Ann"])
    with pytest.raises(BadInput, match="20"):
        gm.use("improvise", "Ann", "Orc1", cost=20)


def test_options_and_expansions_are_composed_in_forms(store):
    gm = idle_brawl(store, character(skills={"fighter": 2, "priest": 2}))
    blow = gm.table.compose(0, "attack", {"targets": [1], "options": ["1"], "delay": True})
    assert (blow.label, blow.refusal) == (
        "attack Orc1 with broadsword (power attack for damage, delayed)",
        "",
    )
    spells = gm.table.action_forms(0)[1].fields[0].options
    cure = next(key for key, name in spells.items() if name == "Cure Wounds")
    assert gm.table.compose(0, "spell", {"spell": cure, "targets": [0], "certainty": 2}).refusal == ""
    assert gm.table.compose(0, "spell", {"spell": cure, "targets": [0], "certainty": 9}).refusal != ""


@pytest.fixture
def mace_changed_hands(store):
    """Bob holds Ann's mace."""
    party = [character(weapons=[weapon("mace")]), character("Bob", weapons=[])]
    gm = idle_brawl(store, party)
    gm.put("Bob", (gm.view.field.pieces[0].x, gm.view.field.pieces[0].y))
    gm.order(Ann="drop")
    gm.order(Ann="wait", Bob="pick up")
    return gm


def gear(gm):
    return gm["Ann"].figure.holds, gm["Bob"].figure.holds, gm.view.field.areas


@pytest.mark.parametrize("corrected", [[0], [1], [0, 1, 0, 1]])
def test_a_weapon_that_changed_hands_stays_there_when_either_sheet_is_corrected(
    mace_changed_hands, corrected
):
    gm = mace_changed_hands
    for who in corrected:
        gm.correct(who, gm.table.entry(who) | {"mana_stones": [3]})
    assert gear(gm) == ((), ("mace",), ())


def test_a_lent_weapon_is_corrected_and_struck_off_on_its_owners_sheet(mace_changed_hands):
    gm = mace_changed_hands
    gm.set_control("Bob", own_dice=True)
    gm.order(Bob="attack Orc1")
    gm.correct("Ann", character(weapons=[weapon("mace", key=30)]))
    gm.order(Ann="wait")
    gm.roll(11, 7)
    assert gm.life("Orc1") == 30 - 7 - 4  # key 30 gives 7, with 4 extra damage
    gm.correct("Ann", character(weapons=[]))
    assert gear(gm) == ((), (), ())


@pytest.mark.parametrize("caster", ["Ann", "Bob"], ids=["in order", "out of order"])
def test_a_declared_spell_is_found_by_its_name_on_a_corrected_sheet_or_asked_for_again(store, caster):
    priests = [character(name, skills={"priest": 1}) for name in ("Ann", "Bob")]
    gm = idle_brawl(store, priests)
    cure = next(
        one for one in gm.table.offers(gm[caster].who) if "Cure Wounds" in one.label and not one.refusal
    )
    gm.declare({gm[caster].who: cure.choice})
    gm.correct(caster, character(caster, skills={"sorcerer": 1, "priest": 2}))
    assert gm[caster].figure.declared == cure.label
    gm.correct(caster, character(caster))
    assert (gm.asked, gm[caster].figure.declared) == (["Ann", "Bob"], "")


def test_a_correction_applies_the_starting_state_that_it_changes(store):
    gm = idle_brawl(store, character(conditions=["prone"], position=[0, 0]))
    gm.put("Ann", (-5, 0))
    gm.correct("Ann", character(conditions=["blind"], position=[0, 0], current_mind=3))
    assert (gm.conditions("Ann"), gm["Ann"].figure.mind.value) == ([("blind", "")], 3)
    assert gm.view.field.pieces[0].x == -5
    gm.correct("Ann", character(position=[-9, 0]))
    gm.correct("Orc1", monster(identified=True))
    assert (gm.view.field.pieces[0].x, gm["Orc1"].identified) == (-9, True)


def test_a_correction_puts_a_character_in_the_saddle_and_takes_them_out_of_it(store):
    gm = idle_brawl(store)
    gm.correct("Ann", character(mount="warhorse"))
    gm.order(Ann="wait")
    assert ("mounted", "") in gm.conditions("Ann")
    assert any("riding roll" in line for line in texts(gm.players))
    gm.correct("Ann", character())
    assert ("mounted", "") not in gm.conditions("Ann")


def test_a_rider_throws_their_own_riding_roll(store):
    gm = idle_brawl(store, character(mount="warhorse"), own_dice=True)
    gm.roll(2)
    assert ("struggling with the mount", "ends this round") in gm.conditions("Ann")


def test_the_gm_may_rule_who_is_in_front_of_a_sweep(store):
    sweeper = character(strength=18, weapons=[{"name": "greatsword"}])
    gm = Sitting(store, brawl(sweeper, [monster(f"Orc{number}") for number in (1, 2, 3)]))
    answers = {"targets": [gm["Orc2"].who, gm["Orc3"].who], "options": [SWEEP]}
    gm.declare({0: gm.table.compose(0, "attack", answers).choice})
    (line,) = (line for line in gm.log if "sweep" in line)
    assert (line.count("-2 (sweep)"), "Orc1" in line) == (2, False)


def test_the_gm_calls_for_a_monster_check_which_may_be_tried_again(store):
    gm = Sitting(
        store,
        brawl(character(skills={"sage": 1}), monster(count=2, fame=10), monster_check=False),
        own_dice=True,
    )
    for roll, known in [(6, False), (7, True)]:  # sage 1, with 2 for intelligence
        gm.use("identify", "Orc2")
        gm.roll(roll)
        assert (gm["Orc1"].identified, gm["Orc2"].identified) == (known, known)
    assert "Orc1" in [card.name for card in gm.players.cards]
    assert "identify" not in [form.key for form in gm.table.forms(1)]


def charge_odds(store, *foes):
    spearman = character(strength=14, weapons=[weapon("long spear")], position=[0, 0])
    gm = Sitting(store, brawl(spearman, [monster(position=[20, 0], **IDLE), *foes], distance=20))
    return gunbai.odds(gunbai.Referee(gm.table.position(0)), gm.offer("Ann", "strike Orc").choice)


def test_a_charge_that_a_declared_move_will_block_says_so_in_place_of_its_odds(store):
    assert charge_odds(store, monster("Imp", position=[0, 6], **IDLE)).hit > 0.5
    blocked = charge_odds(store, monster("Imp", position=[0, 6]))
    assert (blocked.hit, blocked.blocked) == (0, "Ann is engaged with Imp, and must withdraw first")


@pytest.mark.parametrize("behind", [10, 37], ids=["on the way", "at its end"])
def test_a_withdrawal_bends_round_another_foe(store, behind):
    foes = [monster(position=[1, 0], **IDLE), monster("Imp", position=[-behind, 0], **IDLE)]
    gm = Sitting(store, brawl(character(position=[0, 0]), foes, distance=20))
    gm.order(Ann="withdraw")
    ann = gm.view.field.pieces[0]
    assert gm.view.field.engagements == ()
    assert hypot(ann.x, ann.y) == pytest.approx(36, abs=0.02)  # three times her agility
    assert ann.x < -30


def test_one_who_is_added_is_in_the_dark_with_everyone_else(store):
    gm = Sitting(store, brawl(conditions=["dark"]))
    gm.add(monster("Imp"), Side.ENEMIES)
    assert gm.conditions("Imp") == gm.conditions("Orc") == [("in the dark", "")]


def test_luck_turns_a_death_check_that_the_gm_calls_for(store):
    gm = idle_brawl(store, [character(), character("Bob")], own_dice=True)
    gm.use("condition", "Ann", condition="lucky")
    gm.set_points("Ann", life=-3)
    gm.use("death-check", "Ann")
    gm.roll(5)  # 4 + 5 - 3 falls short of 7
    assert (gm["Ann"].figure.status, gm.conditions("Ann")) == ("unconscious", [])
