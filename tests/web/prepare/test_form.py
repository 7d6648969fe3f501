import random

import pytest

import gunbai
from gunbai.files.examples import starter_text
from gunbai.games import GAMES, game_named
from gunbai.schema.encounter import SIDES
from gunbai.web.prepare.files import encounter_text, open_encounter
from gunbai.web.prepare.shapes import forms_of
from gunbai.web.prepare.summaries import sheet_alone
from tests.web.prepare.drawn import Drawn, name, tags, text

DUEL = """
game: sw
party:
  - name: ガイ
    abilities: {dexterity: 12, agility: 12, intelligence: 12, strength: 12, life: 12, mind: 12}
enemies: [{monster: skeleton}]
"""
WOLVES = """
game: wg
party: [{name: A, abilities: {power: 9, control: 9, sense: 9}, durability: 5}]
enemies: [{monster: Wolf}]
"""
PARTY, FOE = ("party", 0), ("enemies", 0)


@pytest.mark.parametrize("game", list(GAMES))
def test_a_layout_names_only_real_fields_and_its_new_sheets_are_valid(game):
    forms = forms_of(game_named(game))
    for model, page in forms.layout.pages.items():
        named = [*page.first, *(field for fold in page.folds.values() for field in fold)]
        assert len(named) == len(set(named))
        assert set(named) <= set(model.model_fields)
    assert sheet_alone(forms, dict(forms.layout.character))
    assert sheet_alone(forms, dict(forms.layout.monster))


@pytest.mark.parametrize(("encounter", "entry"), [(DUEL, PARTY), (DUEL, FOE), (WOLVES, PARTY), (WOLVES, FOE)])
def test_every_field_of_a_sheet_is_on_its_form(drafts, encounter, entry):
    drawn = Drawn(drafts, encounter, entry)
    model = drawn.bench.forms.entries.item.choose(drawn.draft.data[entry[0]][0])
    row = drawn.control(f"{entry[0]}-0")
    assert set(model.model_fields) - {one.attributes.get("key") for one in tags(row)} <= {"count"}


def test_a_garden_trait_is_written_in_the_form(drafts):
    trait = "{name: thorns, triggers: [{when: struck, kind: effect, effect: {name: sore, forbids: move}}]}"
    drawn = Drawn(drafts, WOLVES.replace("Wolf", f"Wolf, traits: [{trait}]"), FOE)
    drawn.type("enemies-0-traits-0-triggers-0-effect-hit_against", "2")
    numbers = dict(drawn.bench.current().sheet(*FOE).numbers)
    assert "sore (forbids: move, +2 to attacks on it)" in numbers["trait"]


def test_derived_numbers_follow_what_is_typed_even_while_another_has_a_mistake(drafts):
    drawn = Drawn(drafts, DUEL.replace("skeleton", "skelton"), PARTY)
    drawn.type("party-0-skills-fighter", "３")
    drawn.type("party-0-abilities-agility", "18")
    assert (
        dict(drawn.bench.current().sheet(*PARTY).numbers)["evasion"] == "6"
    )  # skill 3, and a bonus of 18 / 6


def test_a_mistake_is_named_at_its_field_and_stays_as_typed(drafts):
    drawn = Drawn(drafts, DUEL, PARTY)
    drawn.type("party-0-abilities-strength", "強い")
    assert drawn.said_at("party-0-abilities-strength") == "StrengthWrite a whole number here, not “強い”."
    assert drawn.control("party-0-abilities-strength").attributes["value"] == "強い"
    assert drawn.said_at("party-0-abilities-life") == "Life"


def test_a_gap_is_asked_for_by_its_labels(drafts):
    drawn = Drawn(drafts, DUEL, PARTY)
    drawn.click("Add: Weapon")
    drawn.click("Add: Mana stones")
    review = drawn.bench.current()
    assert sorted((review.whereabouts(one.place), one.message) for one in review.problems) == [
        (["ガイ", "Mana stones"], "Fill this in."),
        (["ガイ", "Weapons", "Name"], "Fill this in."),
    ]


def test_a_fold_opens_to_show_a_mistake(drafts):
    drawn = Drawn(drafts, DUEL.replace("skeleton", "skeleton, current_life: 8"), FOE)
    drawn.bench.unfolded = set()
    assert "above the maximum, which is 7" in drawn.said_at("enemies-0-current_life")


def test_a_bundled_monster_holds_only_what_was_changed(drafts):
    drawn = Drawn(drafts, DUEL, FOE)
    assert drawn.control("enemies-0-life").attributes["placeholder"] == "7"
    drawn.type("enemies-0-life", "20")
    assert drawn.draft.data["enemies"] == [{"monster": "skeleton", "life": 20}]
    drawn.type("enemies-0-life", "")
    assert drawn.draft.data["enemies"] == [{"monster": "skeleton"}]


def test_changing_part_of_a_bundled_attack_keeps_the_rest(drafts):
    drawn = Drawn(drafts, WOLVES, FOE)
    drawn.type("enemies-0-attacks-0-0-impact", "4")
    assert drawn.draft.data["enemies"][0]["attacks"] == [[{"name": "bite", "accuracy": 5, "impact": 4}]]


def test_a_bundled_monsters_last_trait_can_be_taken_off(drafts):
    drawn = Drawn(drafts, DUEL.replace("skeleton", "dog"), FOE)
    for trait in ("giant", "wildlife", "giant"):
        drawn.click(trait)
    assert drawn.draft.data["enemies"][0]["traits"] == []


def test_an_effect_brings_its_own_fields_into_sight(drafts):
    drawn = Drawn(drafts, WOLVES, PARTY)
    drawn.bench.unfolded = set()
    drawn.click("Add: Spell")
    assert "Lowers" not in text(drawn.page())
    drawn.type("party-0-spells-0-effect", "curse")
    assert "Lowers" in text(drawn.page())


def test_an_unknown_key_is_shown_until_it_is_removed(drafts):
    drawn = Drawn(drafts, DUEL.replace("skeleton", "skeleton, loot: gold"), FOE)
    assert "loot: goldThe key “loot” is not known here." in text(drawn.page())
    drawn.click("Remove: loot")
    assert drawn.bench.current().problems == []


def test_two_lores_of_one_name_are_both_kept_while_typing(drafts):
    drawn = Drawn(drafts, WOLVES.replace("durability: 5", "durability: 5, lore: {herb: 1, herbs: 2}"), PARTY)
    box = next(one for one in tags(drawn.page()) if one.attributes.get("value") == "herbs")
    box.attributes["on-input"]("herb")
    assert list(drawn.draft.data["party"][0]["lore"].values()) == [1, 2]


JUNK = ["", "0", "3", "１２", "-1", "1.5", "9" * 40, "ダガー", "なし", "goblin", "<b>", "a: b", "sleep"]
OPENS_A_DIALOG = ("Keep in the library", "From the library…")


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize("game", list(GAMES))
def test_whatever_is_clicked_or_typed_mistakes_show_and_the_command_line_agrees(drafts, game, seed):
    chance, drawn = random.Random(seed), Drawn(drafts, starter_text(game))
    drawn.bench.opened = (SIDES[seed % 2], seed // 2)
    for _step in range(60):
        page = drawn.page()
        review, said = drawn.bench.review, text(page)
        for problem in review.problems:
            if problem.place[:2] == drawn.bench.opened or problem.place[0] not in SIDES:
                assert problem.message in said
        forms = [one for one in tags(page) if one.attributes.get("class") == "fields"]
        parts = [one for form in forms for one in tags(form) if name(one) not in OPENS_A_DIALOG]
        target = chance.choice(
            [
                one
                for one in parts
                if {"on-input", "on-click", "on-change"} & set(one.attributes)
                and "aria-expanded" not in one.attributes
            ]
        )
        if target.name == "select":
            target.attributes["on-input"](chance.choice(target.children).attributes["value"])
        elif "on-input" in target.attributes:
            target.attributes["on-input"](chance.choice(JUNK))
        elif "on-change" in target.attributes:
            target.attributes["on-change"](not target.attributes["checked"])
        else:
            target.attributes["on-click"]()
        if drawn.bench.current().problems and chance.random() < 0.5:
            drawn.page()
            drawn.draft.undo()
    review = drawn.bench.current()
    file = encounter_text(review.file_data(), "")
    assert open_encounter(file, "again.yaml").game is drawn.draft.game
    if review.problems:
        with pytest.raises(gunbai.BadInput):
            gunbai.loads(file)
    else:
        assert gunbai.loads(file).opening.headcount() == review.encounter.opening.headcount()


@pytest.mark.parametrize(
    "wrong", ["word", "5", "[]", "[null]", "[[word], 5]", "{odd: [1]}", "[{odd: 1}]", "false"]
)
@pytest.mark.parametrize(("encounter", "entry"), [(DUEL, PARTY), (DUEL, FOE), (WOLVES, PARTY), (WOLVES, FOE)])
def test_a_file_with_the_wrong_kind_of_value_in_every_field_still_opens(drafts, encounter, entry, wrong):
    sound = Drawn(drafts, encounter)
    model = sound.bench.forms.entries.item.choose(sound.draft.data[entry[0]][0])
    sheet = ", ".join(f"{field}: {wrong}" for field in model.model_fields)
    settings = "".join(
        f"{key}: {wrong}\n" for key in sound.draft.game.schema.model_fields if key not in ("game", entry[0])
    )
    drawn = Drawn(drafts, f"game: {sound.draft.game.key}\n{settings}{entry[0]}: [{{{sheet}}}]", entry)
    assert any(one.attributes.get("role") == "alert" for one in tags(drawn.page()))


def test_a_rule_takes_its_conditions_one_at_a_time_and_the_fallback_stays_last(drafts):
    drawn = Drawn(drafts, DUEL + "tactic: [{when: hurt, do: flee}, casual]\n")
    (another,) = [one for one in tags(drawn.page()) if one.attributes.get("aria-label") == "and…"]
    another.attributes["on-input"]("alone")
    drawn.click("Add: Rule")
    assert drawn.draft.data["tactic"] == [{"when": ["hurt", "alone"], "do": "flee"}, {}, "casual"]
    drawn.click("Remove: Rule", 1)
    drawn.type("tactic-0-when", "")
    drawn.type("tactic-fallback", "smart")
    assert drawn.draft.data["tactic"] == [{"when": "alone", "do": "flee"}, "smart"]
    assert not drawn.bench.current().problems


@pytest.mark.parametrize("encounter", [DUEL, WOLVES])
def test_morale_is_chosen_for_a_side_and_for_a_combatant(drafts, encounter):
    drawn = Drawn(drafts, encounter, FOE)
    drawn.type("enemies_flee", "half-down")
    drawn.type("enemies-0-flees", "never")
    assert (drawn.draft.data["enemies_flee"], drawn.draft.data["enemies"][0]["flees"]) == (
        "half-down",
        "never",
    )
    assert not drawn.bench.current().problems


def test_a_summons_shows_its_creature_by_name_or_as_a_block_and_a_wall_what_it_does(drafts):
    spell = "{name: %s, school: spirit, cost: 5, range: 10, %s}"
    parts = [
        "summons: {creature: wolf}",
        "summons: {creature: {monster: wolf, life: 37}}",
        "wall: {crossing: {kind: damage, key: 23}}",
    ]
    spells = ", ".join(spell % named for named in zip("ABC", parts, strict=True))
    drawn = Drawn(drafts, DUEL.replace("    abilities:", f"    spells: [{spells}]\n    abilities:"), PARTY)
    places = ("0-summons-creature", "1-summons-creature-life", "2-wall-crossing-key_")
    values = [drawn.control(f"party-0-spells-{place}").attributes["value"] for place in places]
    assert list(map(str, values)) == ["wolf", "37", "23"]
