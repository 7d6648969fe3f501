import pytest

from tests.wizards_garden.scene import (
    SL0,
    Scene,
    attack,
    effect,
    monster,
    spell,
    wizard,
)

SWORD = {"name": "sword", "impact": 2}
BITER = {"attacks": [[attack(accuracy=5, impact=4)]]}


def actions(party, foes, name="Ann", turns=1, **more):
    scene = Scene(party, foes, **{"band": "middle", "identify": "known", **more})
    lines = [line for _ in range(turns) for line in scene.follow_tactics()]
    return [line.split(": ")[0] for line in lines if line.startswith(name)]


def casts(*args, **more):
    return [line for line in actions(*args, **more) if " casts " in line]


def test_smart_raises_the_fallen():
    party = [wizard(spells=[spell(), spell("heal", "healing")]), wizard("Bo", current_durability=0)]
    assert casts(party, monster()) == ["Ann casts heal → Bo"]


@pytest.mark.parametrize(("lines", "cast"), [(1, "heal → Bo"), (2, "bolt → Beast1")])
def test_smart_does_not_raise_one_whom_second_attack_lines_are_waiting_for(lines, cast):
    fallen = wizard("Bo", current_durability=1, band="near")
    screen = wizard("Cy", weapons=[SWORD], tactic="basic")
    ann = wizard(spells=[spell(), spell("heal", "healing")])
    foes = monster(count=3, attacks=[[attack(accuracy=9)]] * lines)
    assert casts([ann, fallen, screen], foes) == [f"Ann casts {cast}"]


def test_two_healers_do_not_take_one_patient():
    healers = [wizard(name, spells=[spell(), spell("heal", "healing", 9)]) for name in ("Bo", "Ann")]
    assert casts([*healers, wizard("Cy", current_durability=1)], monster()) == ["Ann casts bolt → Beast"]


def test_two_healers_share_a_wound_that_one_cannot_close():
    healers = [wizard(name, spells=[spell("heal", "healing", 2)]) for name in ("Bo", "Ann")]
    party = [*healers, wizard("Cy", weapons=[SWORD], current_durability=3)]
    assert casts(party, monster(**BITER)) == ["Ann casts heal → Cy"]


@pytest.mark.parametrize(("reach", "patient"), [("near", "Bo"), ("long", "Cy")])
def test_healing_goes_to_the_screen_unless_the_foes_shoot_past_it(reach, patient):
    screen = wizard("Bo", weapons=[SWORD], current_durability=6, tactic="basic")
    behind = wizard("Cy", spells=[spell()], current_durability=3, tactic="basic")
    ann = wizard(spells=[spell("heal", "healing")])
    foe = monster(attacks=[[attack(accuracy=5, impact=4, reach=reach)]])
    assert casts([screen, behind, ann], foe) == [f"Ann casts heal → {patient}"]


@pytest.mark.parametrize(("armor", "patient"), [(0, "Bo"), (2, "Cy")])
def test_a_hurt_screen_is_healed_before_one_beside_it_who_would_only_fall_again(armor, patient):
    def in_front(name, padding, life):
        mail = [{"name": "mail", "impact": padding}]
        return wizard(name, spells=[spell()], armor=mail, current_durability=life, band="near")

    screen = in_front("Bo", 2, 5) | {"weapons": [SWORD], "tactic": "basic"}
    party = [screen, in_front("Cy", armor, 1), wizard(spells=[spell("heal", "healing")])]
    bears = monster(count=4, attacks=[[attack(accuracy=5, impact=3)]])
    assert casts(party, bears) == [f"Ann casts heal → {patient}"]


@pytest.mark.parametrize(("impact", "cast"), [(2, "bolt → Beast"), (1, "skin → Ann")])
def test_nobody_wards_itself_when_an_ally_is_about_to_ward_everyone_as_well(impact, cast):
    skin = spell("skin", "ward", 2, medium="caster", stops="physical")
    warder = wizard("Bo", spells=[spell("ward", "ward", impact, medium="word", stops="physical")])
    ann = wizard(spells=[spell(impact=1), skin], weapons=[SWORD], skills={"martial": 3})
    foe = monster(evasion=9, attacks=[[attack(accuracy=7, impact=4)]])
    assert casts([ann, warder], foe) == [f"Ann casts {cast}"]


def test_a_wizard_who_is_a_stranger_is_expected_to_throw_fire():
    ann = wizard(spells=[spell("screen", "ward", stops="heat")])
    mage = wizard("Mage", spells=[spell(nature="mind")])
    assert casts(ann, mage, identify=False) == ["Ann casts screen → Ann"]


def test_a_curse_on_all_is_cast_when_a_crowd_of_allies_will_gain_by_it():
    hexer = wizard("Hexer", techniques={"create": 5})
    hexer["spells"] = [spell(impact=6), spell("sap", "curse", 4, medium="word", lowers="shield", duration=3)]
    thugs = monster(count=8, attacks=[[attack(accuracy=7, impact=4)]])
    [cast] = casts(wizard(count=5, tactic="basic"), [hexer, thugs], "Hexer")
    assert cast.startswith("Hexer casts sap")


def test_smart_finishes_the_wounded_but_does_not_pile_on():
    party = [wizard("Bo", spells=[spell()]), wizard(spells=[spell()])]
    foes = [monster(), monster("Hurt", current_durability=3)]
    assert casts(party, foes, "Bo") == ["Bo casts bolt → Hurt"]
    assert casts(party, foes) == ["Ann casts bolt → Beast"]


def test_of_two_like_foes_smart_attacks_the_nearer_and_the_one_who_is_awake():
    stays = {"tactic": [{"do": "pass"}], **BITER}
    asleep = monster("Asleep", band="near", running=[effect("sleep", 1)], **stays)
    foes = [asleep, monster("Far", **stays), monster(band="near", **stays)]
    assert casts(wizard(spells=[spell()]), foes) == ["Ann casts bolt → Beast"]


@pytest.mark.parametrize("magic", [spell(impact=5), spell("heal", "healing", 5)])
def test_smart_goes_past_the_front_for_a_frail_caster_or_healer(magic):
    foes = [
        monster(band="near", **BITER),
        wizard("Mage", durability=6, spells=[magic], techniques={"create": 3}),
    ]
    ann = wizard(spells=[spell(impact=4)], techniques={"create": 6})
    assert casts(ann, foes) == ["Ann casts bolt → Mage"]


@pytest.mark.parametrize(("magic", "target"), [("healing", "Down"), ("blessing", "Wall")])
def test_smart_finishes_the_fallen_only_where_a_healer_could_raise_them(magic, target):
    fallen = monster("Down", current_durability=1, attacks=[[attack(accuracy=9, impact=9)]])
    mage = wizard("Mage", spells=[spell("aid", magic, 5)], skills={"shield": 20})
    foes = [fallen, monster("Wall", vigor=9), mage]
    assert casts(wizard(spells=[spell()]), foes) == [f"Ann casts bolt → {target}"]


def test_two_cursers_take_a_foe_each():
    sap = spell("sap", "curse", 6, lowers="vigor")
    party = [wizard(name, spells=[sap]) for name in ("Ann", "Ann's twin")]
    party.append(wizard("Bo", spells=[spell(impact=4)]))
    lines = casts(party, [monster(name, vigor=4, **BITER) for name in "XY"])
    assert sorted(line[-1] for line in lines) == ["X", "Y"]


def test_an_ally_who_is_about_to_get_one_ward_may_be_given_one_against_something_else():
    bo = wizard("Bo", weapons=[SWORD], spells=[spell("skin", "ward", medium="caster", stops="physical")])
    ann = wizard(spells=[spell("screen", "ward", stops="heat")])
    foe = monster(evasion=6, attacks=[[attack(accuracy=6), attack("flame", 6, nature="heat")]])
    assert casts([bo, ann], foe) == ["Ann casts screen → Bo"]


@pytest.mark.parametrize(
    ("mind", "prey"), [({"awareness": -1}, "Bo"), ({"awareness": 0}, "Cy"), ({"tactic": "basic"}, "Bo")]
)
def test_a_ward_goes_to_the_one_in_front_whom_the_foes_will_pick(mind, prey):
    front = [
        wizard(name, weapons=[SWORD], tactic="basic", durability=30, current_durability=life)
        for name, life in (("Bo", 30), ("Cy", 29))
    ]
    ann = wizard(spells=[spell("ward", "ward", stops="physical")])
    assert casts([*front, ann], monster(**mind, **BITER)) == [f"Ann casts ward → {prey}"]


def test_a_ward_against_a_breath_goes_first_to_the_one_who_must_bear_the_blows_as_well():
    ann = wizard(
        spells=[spell("screen", "ward", stops="heat")], tactic=[{"do": "move", "to": "middle"}, "smart"]
    )
    caster = wizard("Cy", spells=[spell()], durability=8, tactic="basic")
    foes = [{"monster": "Worm", "count": 2}, {"monster": "Ember Drake"}]
    bo = wizard("Bo", weapons=[SWORD], spells=[spell()], durability=12, tactic="basic")
    assert casts([ann, bo, caster], foes) == ["Ann casts screen → Bo"]


def test_smart_leaves_a_foe_whom_an_ally_is_about_to_hold():
    party = [wizard("Bo", spells=[spell("lull", "sleep")]), wizard(spells=[spell()])]
    foes = [monster(name, **BITER) for name in "XY"]
    assert casts(party, foes, "Bo") + casts(party, foes) == ["Bo casts lull → X", "Ann casts bolt → Y"]


def test_a_potion_is_kept_for_a_wound_that_needs_it():
    potion = effect("healing", 5, "potion", medium="touch", charges=1)
    drinks = [
        "Ann uses potion"
        in " ".join(actions(wizard(items=[potion], current_durability=life), monster(evasion=20, **BITER)))
        for life in (9, 3)
    ]
    assert drinks == [False, True]


@pytest.mark.parametrize(
    "idle", [spell("itch", "condition", condition="itchy"), spell("lull", "sleep", 1), spell("see", "other")]
)
def test_one_whose_magic_can_do_nothing_fights_with_its_hands(idle):
    party = [wizard(spells=[idle]), wizard("Bo", weapons=[SWORD])]
    assert actions(party, monster(awareness=5))[-1] == "Ann attacks with bare hands → Beast"


@pytest.mark.parametrize(
    "lasting",
    [
        spell("aid", "ward", stops="physical"),
        spell("aid", "blessing", 6, aids="weapons"),
        spell("aid", "curse", 6, lowers="evasion"),
    ],
)
def test_an_effect_that_pays_is_cast_once_and_never_under_a_stronger_one(lasting):
    def aids(**more):
        ann = wizard(durability=40, spells=[lasting], weapons=[SWORD], **more.get("ann", {}))
        return [
            line
            for line in actions(ann, monster(evasion=4, **BITER, **more.get("foe", {})), turns=2)
            if "aid" in line
        ]

    assert len(aids()) == 1
    stronger = {key: value for key, value in lasting.items() if key not in ("technique", "class", "medium")}
    holder = "foe" if lasting["effect"] == "curse" else "ann"
    assert aids(**{holder: {"running": [stronger | {"name": "better", "impact": 7}]}}) == []


def test_smart_picks_the_spell_that_suits_a_known_foe_and_cannot_for_an_unknown_one():
    ann = wizard(spells=[spell("fire", impact=5, nature="heat"), spell("dread", impact=5, nature="mind")])
    foes = [monster(vigor=4), monster(awareness=4)]
    assert [casts(ann, foe)[0] for foe in foes] == ["Ann casts dread → Beast", "Ann casts fire → Beast"]
    assert casts(ann, foes[0], identify=False) == casts(ann, foes[1], identify=False)


def test_smart_cannot_tell_which_unknown_foe_is_frail():
    foes = [monster("Frail", durability=2, **BITER), monster("Tough", **BITER)]
    for pair in (foes, foes[::-1]):
        assert casts(wizard(spells=[spell()]), pair, identify=False) == [
            f"Ann casts bolt → {pair[0]['name']}"
        ]


def test_smart_takes_the_smaller_of_two_strangers_for_the_frailer():
    foes = [monster("Large", size=3, **BITER), monster("Tiny", size=-3, **BITER)]
    for pair in (foes, foes[::-1]):
        assert casts(wizard(spells=[spell()]), pair, identify=False) == ["Ann casts bolt → Tiny"]


@pytest.mark.parametrize(
    ("other", "size", "cast"),
    [("physical", 0, "other"), ("physical", -4, "bolt"), ("mind", 4, "other"), ("mind", -4, "bolt")],
)
def test_smart_picks_the_spell_that_suits_a_strangers_size(other, size, cast):
    ann = wizard(techniques={"create": 9}, spells=[spell(impact=5), spell("other", impact=5, nature=other)])
    assert casts(ann, monster(size=size), identify=False) == [f"Ann casts {cast} → Beast"]


def test_a_condition_that_was_resisted_is_not_tried_again():
    ann = wizard(techniques={"create": 5}, spells=[spell(), spell("lull", "sleep")])
    assert casts(ann, monster(awareness=9), turns=2, identify=False) == [
        "Ann casts lull → Beast",
        "Ann casts bolt → Beast",
    ]


def test_a_hit_teaches_the_whole_side_what_every_foe_of_that_kind_resists():
    ann = wizard(spells=[spell("fire", impact=6, nature="heat"), spell("dread", impact=5, nature="mind")])
    foes = monster(vigor=6, count=2, **BITER)
    told = casts(ann | {"durability": 99}, foes, turns=3, identify=False)
    assert [line.split()[2] for line in told] == ["fire", "dread", "dread"]


def test_a_miss_teaches_what_a_foe_dodges():
    spells = [spell("stone", impact=9, nature="physical"), spell(impact=3)]
    ann = wizard(durability=99, techniques={"create": 5}, spells=spells)
    told = casts(ann, monster(evasion=20, **BITER), turns=2, identify=False)
    assert [line.split()[2] for line in told] == ["stone", "bolt"]


def test_foes_learn_in_the_first_round_who_is_dangerous():
    party = [
        wizard(name, spells=[spell(impact=impact)], tactic="basic") for name, impact in (("Bo", 1), ("Cy", 6))
    ]
    archer = monster(durability=99, wits="cunning", attacks=[[attack(impact=1, reach="long")]])
    shots = [line for line in actions(party, archer, "Beast", turns=2) if "→" in line]
    assert [line[-2:] for line in shots] == ["Bo", "Cy"]


@pytest.mark.parametrize(("awareness", "prey"), [(-1, "Ann"), (0, "Bo")])
def test_the_mindless_bite_the_first_and_animals_the_wounded(awareness, prey):
    party = [wizard(tactic="basic"), wizard("Bo", current_durability=8, tactic="basic")]
    assert (
        actions(party, monster(awareness=awareness, **BITER), "Beast")[-1]
        == f"Beast attacks with bite → {prey}"
    )


def test_an_animal_leaves_one_whose_armour_has_turned_its_bite():
    plate = [{"name": "plate", "impact": 3}]
    party = [wizard(armor=plate, tactic="basic"), wizard("Bo", tactic="basic")]
    beast = monster(durability=99, attacks=[[attack(accuracy=20, impact=4)]])
    bites = [line for line in actions(party, beast, "Beast", turns=2) if "→" in line]
    assert [line.split()[-1] for line in bites] == ["Ann", "Bo"]


@pytest.mark.parametrize(("life", "used"), [(20, "attacks with bite"), (9, "unleashes breath")])
def test_a_breath_is_kept_for_more_than_one_until_its_owner_is_badly_hurt(life, used):
    breath = attack("breath", 5, 4, several=True, nature="heat", charges=1)
    beast = monster(**BITER, specials=[breath], durability=20, current_durability=life)
    hang_back = wizard("Bo", count=3, tactic=[{"do": "move", "to": "long"}, {"do": "pass"}])
    party = [wizard(tactic=[{"do": "move", "to": "near"}, {"do": "pass"}]), hang_back]
    assert used in actions(party, beast, "Beast")[-1]


@pytest.mark.parametrize(
    ("awareness", "fallen", "flees"),
    [(-1, "Beast", False), (3, "Beast", True), (3, "Rat", False), (4, "Beast", False)],
)
def test_the_last_animal_of_a_pack_runs_when_badly_hurt(awareness, fallen, flees):
    foes = [
        monster(awareness=awareness, current_durability=9, **BITER),
        monster(fallen, current_durability=0),
    ]
    lines = actions(wizard(tactic=[{"do": "pass"}]), foes, "Beast", turns=2)
    assert any(line.endswith(" flees.") for line in lines) is flees


@pytest.mark.parametrize(("count", "used"), [(1, "attacks with bite"), (3, "unleashes breath")])
def test_a_monster_breathes_when_that_does_more_than_its_lines(count, used):
    beast = monster(**BITER, specials=[attack("breath", 5, 3, several=True, nature="heat")])
    assert used in actions(wizard(count=count), beast, "Beast")[-1]


@pytest.mark.parametrize(("duration", "used"), [(1, "attacks with sword"), (2, "uses dust")])
def test_a_hold_is_not_spent_on_a_foe_who_has_already_acted_for_as_long_as_it_lasts(duration, used):
    dust = effect("sleep", 3, "dust", medium="designate", total=5, charges=1, duration=duration)
    foes = [wizard(name, spells=[spell(impact=9)], durability=30, tactic=[{"do": "pass"}]) for name in "XY"]
    assert used in actions(wizard(weapons=[SWORD], items=[dust]), foes)[-1]


def test_smart_strikes_a_sleeper_who_will_wake_and_not_one_who_never_will():
    foes = [
        monster("Stone", band="near", running=[effect("sleep", 1)]),
        monster(running=[effect("sleep", 1, duration=3)]),
    ]
    ann = wizard(spells=[spell("lull", "sleep", duration=2), spell()])
    assert casts(ann, foes) == ["Ann casts bolt → Beast"]


@pytest.mark.parametrize("rules", [{"round": "phased"}, {"round": "alternating"}])
def test_a_lone_caster_does_not_trade_its_round_for_the_foes(rules):
    ann = wizard(spells=[spell("nap", "sleep", duration=1, quick=True), spell(impact=1)])
    assert casts(ann, monster(**BITER), rules=rules) == ["Ann casts bolt → Beast"]


@pytest.mark.parametrize(("fallen", "patience"), [(0, 10), (1, 15)])
def test_smart_gives_up_holding_a_foe_whom_its_allies_are_not_felling(fallen, patience):
    ann = wizard(spells=[spell("nap", "sleep", duration=1, quick=True), spell(impact=1)])
    party = [ann | {"durability": 99}, wizard("Bo", durability=99, weapons=[{"name": "maul", "impact": 9}])]
    beast = monster(evasion=99, durability=900, attacks=[[attack(accuracy=9, impact=9)]])
    told = casts(party, [beast, *[monster("Rat", current_durability=0)] * fallen], turns=patience + 3)
    naps = ["nap" in line for line in told]
    assert any(naps[patience - 2 : patience])
    assert not any(naps[patience:])


@pytest.mark.parametrize(("senses", "casts"), [({}, True), ({"smell": 3}, False)])
def test_smart_turns_invisible_only_before_those_whom_it_fools(senses, casts):
    ann = wizard(spells=[spell("veil", "concealment", 4, medium="caster")], weapons=[SWORD])
    lines = actions(ann, monster(senses=senses, **BITER), turns=2)
    assert lines.count("Ann casts veil → Ann") == casts


def test_smart_tries_a_sense_spell_on_foes_whom_it_cannot_see():
    ann = wizard(spells=[spell(), spell("ears", "sensing", 4, medium="caster", senses="hearing")])
    scene = Scene(ann, monster(running=[effect("concealment", 4)], **BITER), dice=[SL0], band="middle")
    assert any(line.startswith("Ann casts ears") for line in scene.follow_tactics())
    assert any(
        "vs anti-magic 0: hit, impact 3 vs vigor 0: 3 damage" in line for line in scene.follow_tactics()
    )


def test_smart_prefers_a_foe_whom_it_sees_to_striking_blind():
    foes = [monster("Ghost", running=[effect("concealment", 4)], **BITER), monster(**BITER)]
    scene = Scene(wizard(durability=30, spells=[spell(impact=1)]), foes, dice=[SL0])
    scene["Ghost"].attacked_in = scene.fight.round
    assert any(line.startswith("Ann casts bolt → Beast") for line in scene.follow_tactics())
