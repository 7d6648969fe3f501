"""Abilities that are data alone. The engine has no word for flight, thorns or a drain."""

import pytest

import gunbai
from gunbai.wizards_garden.state.terms import Phase, Status
from tests.scenes import order
from tests.wizards_garden.scene import SL0, SL3, Scene, attack, encounter, monster, problems, spell, wizard

FLIGHT = {
    "name": "飛行",
    "english": "flight",
    "out_of_reach_of": "melee",
    "reached_by": "flight",
    "unless": "sleep",
}
THORNS = {
    "name": "棘の皮",
    "english": "thorny hide",
    "triggers": [{"when": "struck", "by": "melee", "kind": "damage", "points": 2}],
}
DRAIN = spell("吸命", english="drain", do=[{"kind": "heal", "points": "dealt", "to": "self"}])
SWORD, BOW = {"name": "sword", "impact": 3}, {"name": "bow", "impact": 2}
BAT = monster("Bat", traits=[FLIGHT])
URCHIN = monster("Urchin", traits=[THORNS])
TACTICS = ["basic", "smart", [{"do": "attack", "target": "first"}]]


def deeds(party, foes, name="Ann", **more):
    """The heads of the lines for one turn by the tactics, other than moves."""
    lines = Scene(party, foes, identify="known", **more).follow_tactics()
    return [line.split(": ")[0] for line in lines if line.startswith(f"{name} ") and "→" in line]


def odds_of(scene, phase, **words):
    scene.skip_to("Ann", phase)
    return gunbai.odds(scene, scene.game.choice(scene.fight, words))


def in_japanese(scene):
    with gunbai.language("ja"):
        return "\n".join(scene.narrate())


@pytest.mark.parametrize("tactic", TACTICS)
def test_a_swordsman_passes_over_a_flier_for_a_foe_behind_it(tactic):
    foes = [BAT, monster("Rat", band="long", tactic=[{"do": "pass"}])]
    assert deeds(wizard(weapons=[SWORD], tactic=tactic), foes) == ["Ann attacks with sword → Rat"]


@pytest.mark.parametrize("tactic", TACTICS)
@pytest.mark.parametrize("hunter", [wizard(weapons=[SWORD]), monster(attacks=[[attack()], [attack("tail")]])])
def test_melee_never_hurts_a_flier(tactic, hunter):
    foes = [monster("Rat", durability=2), BAT]
    referee = gunbai.Referee(encounter({**hunter, "tactic": tactic}, foes), seed=1)
    referee.play_out()
    assert [one.life > 1 for one in referee.combatants] == [True, False, True]
    assert referee.combatants[2].life == 20


def test_smart_turns_to_its_bow_against_a_flier():
    assert deeds(wizard(weapons=[SWORD, BOW]), BAT) == ["Ann attacks with bow → Bat"]


@pytest.mark.parametrize("tactic", TACTICS)
def test_a_line_that_cannot_reach_a_flier_leaves_it_to_one_that_can(tactic):
    toad = monster("Toad", attacks=[[attack()], [attack("spit", reach="middle")]], tactic=tactic)
    assert deeds(toad, BAT, "Toad") == ["Toad attacks with spit → Bat"]


def test_a_person_is_told_what_keeps_a_flier_out_of_reach():
    scene = Scene([wizard(weapons=[SWORD]), monster("Dog", attacks=[[attack()]])], BAT)
    assert scene.refuses("Ann", "attack", target="Bat") == "flight keeps Bat out of reach of that attack."
    with gunbai.language("ja"):
        assert scene.refuses("Dog", "attack", target="Bat") == "飛行のため、その攻撃はBatに届きません。"


def test_the_odds_against_a_flier_list_only_what_reaches_it():
    options = gunbai.compare_odds(encounter(wizard(weapons=[SWORD, BOW]), BAT)).options
    assert [option.label for option in options] == ["bow → Bat"]


def test_a_flier_reaches_a_flier():
    assert deeds(wizard(weapons=[SWORD], traits=[FLIGHT]), BAT) == ["Ann attacks with sword → Bat"]


def test_a_sleeping_flier_is_in_reach_until_it_wakes():
    scene = Scene(wizard(weapons=[SWORD], spells=[spell("nap", "sleep", duration=1, quick=True)]), BAT)
    scene.play(order("Ann", "cast"), order("Ann", "attack"), dice=[SL0, SL0])
    assert scene["Bat"].life == 17
    assert "out of reach" in scene.refuses("Ann", "attack", target="Bat")


@pytest.mark.parametrize("tactic", TACTICS)
def test_thorns_hurt_whoever_strikes_them(tactic):
    scene = Scene(wizard(weapons=[SWORD], tactic=tactic), URCHIN)
    assert "Urchin’s thorny hide → Ann: 2 damage (8 left)" in scene.follow_tactics()
    assert "Urchinの棘の皮 → Ann" in in_japanese(scene)


def test_thorns_answer_neither_a_miss_nor_an_arrow():
    scene = Scene(wizard(weapons=[SWORD, BOW]), {**URCHIN, "evasion": 3})
    scene.play(order("Ann", "attack", "sword"), dice=[SL0])
    scene.play(order("Ann", "attack", "bow"), dice=[SL3])
    assert (scene["Ann"].life, scene["Urchin"].life) == (10, 18)
    scene.play(order("Ann", "attack", "sword"), dice=[SL3])
    assert (scene["Ann"].life, scene["Urchin"].life) == (8, 15)


def test_smart_shoots_at_thorns_only_if_it_knows_of_them():
    ann = wizard(weapons=[SWORD, BOW])
    assert deeds(ann, URCHIN) == ["Ann attacks with bow → Urchin"]
    assert any("Ann attacks with sword" in line for line in Scene(ann, URCHIN).follow_tactics())


def test_the_odds_count_the_thorns():
    odds = odds_of(Scene(wizard(weapons=[SWORD]), {**URCHIN, "evasion": 3}), Phase.MELEE, do="attack")
    assert odds.own_life == pytest.approx(-2 * 0.42)  # success level 3 is a roll of at most 3 x 14
    assert odds.remarks == ("own durability -0.8 on average",)


def test_a_trigger_sets_off_no_other():
    scene = Scene(wizard(weapons=[SWORD], traits=[THORNS]), URCHIN)
    scene.play(order("Ann", "attack"), dice=[SL0])
    assert (scene["Ann"].life, scene["Urchin"].life) == (8, 17)


def test_a_line_stops_when_thorns_fell_its_attacker_and_the_odds_know_it():
    claws = [[attack("claw", accuracy=9), attack(accuracy=9)]]
    party = [monster("Ann", durability=3, attacks=claws), wizard("Bo")]
    assert odds_of(Scene(party, URCHIN), Phase.MELEE, do="attack").points == pytest.approx({3: 1})
    scene = Scene(party, URCHIN)
    scene.play(order("Ann", "attack"), dice=[SL0])
    assert (scene["Ann"].status, scene["Urchin"].life) == (Status.OUT_OF_ACTION, 17)


@pytest.mark.parametrize("tactic", ["basic", "smart", [{"do": "cast", "with": "drain"}]])
def test_a_drain_heals_its_caster_by_the_damage_dealt(tactic):
    scene = Scene(wizard(spells=[DRAIN], current_durability=5, tactic=tactic), monster(vigor=1))
    line = next(line for line in scene.follow_tactics() if line.startswith("Ann casts drain → Beast"))
    assert line.endswith("2 damage (18 left); [Ann] heals 2 (now 7)")
    assert "吸命" in in_japanese(scene)


def test_a_person_drains_no_more_than_the_wound():
    scene = Scene(wizard(spells=[DRAIN], current_durability=9), monster())
    scene.play(order("Ann", "cast", "吸命"), dice=[SL0])
    assert (scene["Ann"].life, scene["Beast"].life) == (10, 17)


@pytest.mark.parametrize(("life", "cast"), [(10, "bolt"), (4, "drain")])
def test_smart_prefers_a_weaker_drain_only_when_hurt(life, cast):
    ann = wizard(spells=[spell(impact=4), DRAIN], current_durability=life)
    assert deeds(ann, monster())[0] == f"Ann casts {cast} → Beast"


def test_the_odds_count_the_drain():
    scene = Scene(wizard(spells=[DRAIN], current_durability=8), monster(anti_magic=3))
    odds = odds_of(scene, Phase.DECLARE, do="cast")
    assert (odds.mean, odds.own_life) == pytest.approx((3 * 0.42, 2 * 0.42))


def test_hit_against_is_added_to_attacks_on_the_bearer():
    scene = Scene(wizard(weapons=[SWORD]), monster(evasion=5, traits=[{"name": "huge", "hit_against": 2}]))
    lines = scene.play(order("Ann", "attack"), dice=[SL3])
    assert "vs evasion 5 -2 (huge) = 3: hit" in lines[0]


@pytest.mark.parametrize("limit", [{"forbids": ["cast", "move"]}, {"allows_only": "attack"}])
@pytest.mark.parametrize("tactic", ["basic", "smart"])
def test_a_forbidden_action_is_refused_and_no_tactic_takes_it(limit, tactic):
    ann = wizard(spells=[spell()], weapons=[BOW], traits=[{"name": "rage", **limit}], tactic=tactic)
    lines = Scene(ann, monster()).follow_tactics()
    assert [line.split(":")[0] for line in lines if line.startswith("Ann")] == [
        "Ann attacks with bow → Beast"
    ]
    scene = Scene(ann, monster())
    assert scene.refuses("Ann", "move", to="long") == "Ann cannot do that under rage."
    assert scene.refuses("Ann", "cast") == "Ann cannot do that under rage."


def test_a_quick_silence_costs_a_slower_spell():
    hush = spell("hush", "condition", condition="silence", forbids="cast", quick=True)
    scene = Scene(wizard(spells=[hush]), wizard("Eve", spells=[spell()]))
    assert "Eve’s bolt is not cast." in scene.play(
        order("Ann", "cast"), order("Eve", "cast"), dice=[SL3, SL0]
    )


def test_a_poison_bites_at_the_end_of_each_round_that_it_lasts():
    venom = {"name": "venom", "triggers": {"when": "round-end", "kind": "damage", "points": 1}}
    dagger = {"name": "dagger", "impact": 1, "do": {"kind": "effect", "effect": venom, "duration": 2}}
    scene = Scene(wizard(weapons=[dagger]), monster())
    scene.play(order("Ann", "attack"), dice=[SL0])
    for _round in range(3):
        scene.play()
    assert scene["Beast"].life == 20 - 1 - 2


def test_smart_lays_a_record_that_is_worth_more_than_a_blow():
    wings = spell("wings", "ability", medium="caster", out_of_reach_of="melee")
    wolves = monster(attacks=[[attack(accuracy=6, impact=4)]])
    assert deeds(wizard(spells=[spell(), wings]), wolves)[0] == "Ann casts wings → Ann"
    archers = monster(attacks=[[attack("bow", accuracy=6, impact=4)]])
    assert deeds(wizard(spells=[spell(), wings]), archers)[0] == "Ann casts bolt → Beast"


@pytest.mark.parametrize(
    ("trait", "problem"),
    [
        ({"triggers": {"when": "hit", "kind": "damage"}}, "needs a value for “points”"),
        ({"triggers": {"when": "hit", "kind": "heal", "points": "all"}}, "Write “dealt” or a number"),
        ({"triggers": {"when": "round-end", "kind": "heal", "points": "dealt"}}, "there is no attack"),
        (
            {"triggers": {"when": "hit", "kind": "effect", "effect": {"name": "x", "triggers": []}}},
            "not known",
        ),
        ({"reached_by": "flight"}, "which is not given"),
        ({"forbids": "casts"}, "Did you mean “cast”?"),
        ({"duration": 2}, "lasts for the whole fight"),
        ({"effect": "damage", "hit_against": 1}, "does not go with"),
    ],
)
def test_a_record_that_makes_no_sense_is_refused(trait, problem):
    assert problem in problems(wizard(), monster(traits=[{"name": "odd", **trait}]))


def remarks_on(trait, **ann):
    loaded = encounter(
        wizard(**ann), monster(traits=[{"name": "flight", "out_of_reach_of": "melee", **trait}])
    )
    return [text for text in loaded.game.left_out(loaded.opening) if "nothing here can bring" in text]


@pytest.mark.parametrize("key", ["while", "unless", "reached_by"])
@pytest.mark.parametrize(("name", "meant"), [("slep", "sleep"), ("fligth", "flight"), ("Flight", "flight")])
def test_a_misspelt_condition_is_pointed_out(key, name, meant):
    assert remarks_on({key: name}) == [
        f"Beast: flight names the condition “{name}”, which nothing here can bring. Did you mean “{meant}”?"
    ]


@pytest.mark.parametrize(
    ("ann", "can_bring"),
    [
        ({"spells": [spell(effect="condition", condition="wet")]}, True),
        ({"spells": [spell(do=[{"kind": "effect", "effect": "wet"}])]}, True),
        (
            {"traits": [{"name": "spray", "triggers": [{"when": "hit", "kind": "effect", "effect": "wet"}]}]},
            True,
        ),
        ({"tactic": [{"do": "act", "with": "a bucket", "condition": "wet"}]}, True),
        ({"spells": [spell(effect="release", condition="wet")]}, False),
    ],
)
def test_a_condition_is_known_if_anyone_can_bring_it(ann, can_bring):
    assert len(remarks_on({"unless": ["wet", "眠り"]}, **ann)) == (0 if can_bring else 1)
