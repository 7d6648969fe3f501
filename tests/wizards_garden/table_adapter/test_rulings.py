import pytest

from gunbai import BadInput
from gunbai.core.combatant import Side
from tests.table.sitting import BEAST, WIZARD, Sitting, garden

WAND = {"name": "wand", "medium": "sight", "effect": "damage", "impact": 1, "total": 9, "charges": 2}


def idle_round(gm):
    for label in ("Stay", "Cast nothing", "Do nothing"):
        gm.order(Wen=label)


@pytest.mark.parametrize(
    ("life", "status"), [(2, ""), (1, "out of action"), (0, "unconscious"), (-1, "dead")]
)
def test_durability_that_is_set_gives_its_status(store, life, status):
    gm = Sitting(store, garden())
    gm.set_points("Wolf", life=life)
    assert (gm["Wolf"].figure.status, gm.outcome) == (status, "party" if status else None)
    with pytest.raises(BadInput, match="no mind points"):
        gm.set_points("Wen", mind=3)


@pytest.mark.parametrize("hold", [{"condition": "sleep"}, {"name": "stone", "disables": True}])
def test_a_hold_for_the_whole_fight_beats_a_side(store, hold):
    gm = Sitting(store, garden())
    gm.use("condition", "Wolf", **hold)
    assert gm.outcome == "party"


def test_a_sleep_of_some_rounds_ends_nothing_and_wears_off(store):
    gm = Sitting(store, garden())
    gm.use("condition", "Wolf", condition="sleep", duration=2)
    assert (gm.outcome, gm.conditions("Wolf")) == (None, [("sleep", "2 rounds left")])
    idle_round(gm)
    assert gm.conditions("Wolf") == [("sleep", "ends this round")]
    idle_round(gm)
    assert (gm.outcome, gm.conditions("Wolf")) == (None, [])
    gm.set_points("Wolf", life=0)
    assert gm.outcome == "party"


def test_one_is_put_in_any_band(store):
    gm = Sitting(store, garden())
    gm.put("Wolf", 2)
    assert [band.members for band in gm.view.field.bands] == [(), (0,), (1,)]
    with pytest.raises(BadInput, match="no such band"):
        gm.put("Wolf", 3)


def test_a_ward_from_the_gm_takes_damage_off(store):
    gm = Sitting(store, garden(), own_dice=True)
    gm.use("modifier", "Wen", effect="ward", nature="physical", impact=1)
    idle_round(gm)
    gm.roll(99)
    assert gm.life("Wen") == 8  # the bite's impact is 2


def test_a_cancelled_spell_is_asked_for_again(store):
    gm = Sitting(store, garden([WIZARD, WIZARD | {"name": "Yun"}]))
    gm.follow_tactics()
    gm.order(Wen="bolt")
    gm.cancel_declaration("Wen")
    assert gm.asked == ["Wen", "Yun"]
    gm.order(Wen="Cast nothing", Yun="Cast nothing")
    assert not any("bolt" in line for line in gm.log)


def test_a_wizard_improvises_in_the_spell_step_at_class_6(store):
    gm = Sitting(store, garden(), own_dice=True)
    gm.order(Wen="Stay")
    offer = gm.table.compose(0, "improvise", {"technique": "create", "impact": 7, "targets": [1]})
    gm.declare({0: offer.choice})
    gm.roll(11)  # success level 5, with 3 for the technique
    assert ("-6 (class) = 2" in gm.log[-1], gm.life("Wolf")) == (True, 16)


def test_an_improvised_spell_starts_from_the_wizards_best_technique(store):
    gm = Sitting(store, garden())
    form = next(form for form in gm.table.forms(0) if form.key == "improvise")
    assert form.read({})["technique"] == "create"


def test_a_monster_improvises_with_a_fixed_total(store):
    gm = Sitting(store, garden(), own_dice=True)
    gm.use("improvise", "Wolf", "Wen", name="howl", impact=3, total=9)
    gm.roll(99)
    assert (gm.life("Wen"), gm.asked) == (6, ["Wen"])


def test_a_latecomer_keeps_its_sides_turn_where_the_sides_alternate(store):
    gm = Sitting(store, garden(rules={"round": "alternating"}))
    gm.add(BEAST, Side.ENEMIES)
    gm.order(Wen="Stay")
    assert not any(line.startswith("Wolf") for line in gm.log)
    gm.order(Wen="Cast nothing")
    gm.order(Wen="Do nothing")
    assert any(line.startswith("Wolf2 attacks") for line in gm.log)


def test_spent_charges_stay_spent_on_a_corrected_sheet_and_in_the_next_fight(store):
    gm = Sitting(store, garden([WIZARD | {"items": [WAND]}]))
    for label in ("Stay", "Cast nothing", "wand"):
        gm.order(Wen=label)
    gm.correct("Wen", WIZARD | {"weapons": [], "items": [WAND]})
    assert gm["Wen"].figure.holds == ("wand ×1",)
    gm.next_fight(garden())
    assert gm["Wen"].figure.holds == ("wand ×1",)


def test_a_used_up_item_is_left_behind_with_the_rules_for_it(store):
    wen = WIZARD | {"items": [WAND | {"charges": 1}], "tactic": [{"do": "use", "with": "wand"}]}
    gm = Sitting(store, garden([wen]))
    for label in ("Stay", "Cast nothing", "wand"):
        gm.order(Wen=label)
    gm.next_fight(garden())
    assert (gm["Wen"].figure.holds, gm.table.entry(0)["tactic"]) == (("staff",), "basic")


def test_healing_after_the_fight_raises_the_fallen(store):
    gm = Sitting(store, garden([WIZARD, WIZARD | {"name": "Yun"}]))
    gm.set_points("Yun", life=0)
    gm.remove("Wolf")
    gm.use("cast", "Wen", "Yun", power=1)
    assert (gm.life("Yun"), gm["Yun"].standing, gm.outcome) == (3, True, "party")


@pytest.mark.parametrize("begun", [True, False], ids=["during the check", "before the fight"])
def test_an_ambusher_corrected_into_one_that_cannot_hide_springs_no_ambush(store, begun):
    gm = Sitting(
        store, garden(enemies=[BEAST | {"hiding": 20}], ambush="enemies"), own_dice=True, begin=begun
    )
    gm.correct("Wolf", BEAST)
    if not begun:
        gm.proceed()
    assert (gm.wanted, gm.view.round, gm.life("Wen")) == (None, 1, 9)


def test_the_ambush_check_goes_on_against_those_who_still_hide(store):
    hiders = [BEAST | {"hiding": 1}, BEAST | {"name": "Worm", "hiding": 20}]
    gm = Sitting(store, garden(enemies=hiders, ambush="enemies"), own_dice=True)
    gm.correct("Wolf", BEAST)
    gm.roll(11)  # success level 5, which would have found the wolf
    assert any("20" in line for line in gm.log)


@pytest.mark.parametrize("caster", ["Wen", "Yun"], ids=["in order", "out of order"])
def test_a_declared_spell_is_cast_as_the_corrected_sheet_has_it(store, caster):
    gm = Sitting(store, garden([WIZARD, WIZARD | {"name": "Yun"}]), own_dice=True)
    gm.order(Wen="Stay", Yun="Stay")
    gm.order(**{caster: "bolt"})
    bolt, mend = WIZARD["spells"]
    gm.correct(caster, WIZARD | {"name": caster, "spells": [mend, bolt | {"impact": 9}]})
    gm.order(**{gm.asked[0]: "Cast nothing"})
    gm.roll(11)
    assert gm.life("Wolf") == 23 - 9


def test_a_correction_applies_the_starting_state_that_it_changes(store):
    mist, veil = ({"name": name, "stops": "heat", "impact": 1} for name in ("mist", "veil"))
    gm = Sitting(store, garden([WIZARD | {"running": [mist]}]))
    gm.correct("Wen", WIZARD | {"running": [veil], "band": "long"})
    assert [label.split()[0] for label, _left in gm.conditions("Wen")] == ["veil"]
    assert gm.view.field.bands[2].members == (0,)


@pytest.mark.parametrize(
    ("answers", "faces", "not_faced"),
    [
        ({"effect": "condition", "condition": "sleep"}, ["anti-magic", "awareness"], ["evasion", "size"]),
        ({"effect": "curse", "lowers": "vigor"}, ["anti-magic"], ["evasion"]),
        ({"effect": "condition", "condition": "bound"}, ["evasion", "size"], ["anti-magic"]),
        (
            {"effect": "condition", "condition": "sleep", "delivery": "aimed"},
            ["evasion", "awareness"],
            ["size"],
        ),
    ],
)
def test_an_improvised_spell_faces_what_the_same_spell_on_a_sheet_would(store, answers, faces, not_faced):
    gm = Sitting(store, garden(), own_dice=True)
    gm.use("improvise", "Wen", "Wolf", **answers)
    gm.roll(11)
    told = " ".join(gm.log)
    assert [word for word in faces + not_faced if word in told] == faces


@pytest.mark.parametrize(("hostility", "outcome"), [(5, "peace"), (6, None)])
def test_the_gm_calls_for_a_parley(store, hostility, outcome):
    gm = Sitting(store, garden(enemies=[BEAST | {"hostility": hostility}]), own_dice=True)
    gm.use("parley", "Wen")
    gm.roll(11)  # success level 5
    assert (gm.outcome, gm.asked) == (outcome, [] if outcome else ["Wen"])


@pytest.mark.parametrize(("fame", "known"), [(5, True), (6, False)])
def test_the_gm_calls_for_an_identification_roll(store, fame, known):
    gm = Sitting(store, garden(enemies=[BEAST | {"fame": fame, "count": 2}]), own_dice=True)
    gm.use("identify", "Wolf2")
    gm.roll(11)  # success level 5
    assert (gm["Wolf1"].identified, gm["Wolf2"].identified) == (known, known)


@pytest.mark.parametrize(
    ("form", "who", "lacking"), [("parley", "Wen", "hostility"), ("identify", "Wolf", "fame")]
)
def test_a_roll_is_not_made_against_a_number_that_the_sheet_lacks(store, form, who, lacking):
    with pytest.raises(BadInput, match=lacking):
        Sitting(store, garden()).use(form, who)


def test_the_players_see_their_own_improvised_curse_on_a_foe(store):
    gm = Sitting(store, garden(), own_dice=True)
    gm.use("improvise", "Wen", "Wolf", effect="curse")
    gm.roll(11)
    assert [one.label for one in gm.players.cards[1].figure.conditions] == ["curse"]


def test_rounds_still_pass_in_alternating_turns_once_the_gm_has_taken_everyone_off(store):
    gm = Sitting(store, garden(rules={"round": "alternating"}))
    gm.hide("Wolf")
    gm.carry_on()
    gm.hide("Wen")
    before = gm.view.round
    gm.proceed()
    assert gm.view.round == before + 1


@pytest.mark.parametrize(("before", "after", "going_on"), [(-1, 5, 2), (5, -1, 1)])
def test_durability_set_on_one_who_is_hidden_decides_whether_it_lives(store, before, after, going_on):
    gm = Sitting(store, garden([WIZARD, WIZARD | {"name": "Yun"}]))
    gm.set_points("Yun", life=before)
    gm.hide("Yun")
    gm.set_points("Yun", life=after)
    assert len(gm.table.party()) == going_on
