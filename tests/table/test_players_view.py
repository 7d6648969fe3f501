"""The players see only what their characters know."""

import re

import pytest

import gunbai
from gunbai.core.combatant import Side
from gunbai.files.party_knowledge import players_log
from gunbai.schema.encounter import EncounterModel
from tests.encounters import EXAMPLES
from tests.scenes import order
from tests.sword_world.scene import Scene, attack, character, monster
from tests.table.sitting import BEAST, WIZARD, Sitting, brawl, garden, texts

# Numbers that nothing else in these fights can come to.
TROLL = monster(
    "Troll",
    unknown_name="hulk",
    life=9876,
    mind=765,
    agility=43,
    evasion=57,
    defense=61,
    life_resistance=73,
    mind_resistance=79,
    fame=83,
    attacks=[attack(accuracy=67, damage=1)],
)
DRAKE = BEAST | {
    "name": "Drake",
    "durability": 9876,
    "evasion": 97,
    "fame": 89,
    "attacks": [[{"name": "bite", "accuracy": 83, "impact": 0}]],
}


def names(gm):
    return [card.name for card in gm.players.cards if card.side is Side.ENEMIES]


def views_to_the_end(gm):
    views = [gm.players]
    while not gm.outcome and gm.view.round < 6:
        gm.play_on()
        views.append(gm.players)
    return views


def with_first_foe_twice(example, **more):
    """The example with one more of its first kind of foe, ahead of all the others."""
    data = gunbai.load(example).data
    foes = EncounterModel.listed(data, "enemies")
    return gunbai.from_data(EncounterModel.rewritten(data, enemies=[foes[0] | {"count": 1} | more, *foes]))


@pytest.mark.parametrize("example", EXAMPLES)
def test_a_foe_that_the_gm_hides_leaves_no_trace(store, example):
    plain = Sitting(store, gunbai.load(example), begin=False)
    hiding = Sitting(store, with_first_foe_twice(example), begin=False)
    hiding.hide(min(card.who for card in hiding.view.cards if card.side is Side.ENEMIES))
    assert views_to_the_end(hiding) == views_to_the_end(plain)
    assert hiding.table.round_text(1) == plain.table.round_text(1) != ""


@pytest.mark.parametrize("example", EXAMPLES)
def test_a_foe_that_is_added_hidden_leaves_no_trace_whatever_is_done_to_it(store, example):
    plain, hiding = (Sitting(store, gunbai.load(example)) for _table in range(2))
    lurker = plain.table.position().opening.headcount()
    entry = plain.table.entry(len(plain.view.cards) - 1)
    hiding.add(entry, Side.ENEMIES, hidden=True)
    hiding.set_points(lurker, life=2)
    hiding.submit(lurker, "condition", {})
    hiding.correct(lurker, entry)
    for gm in (plain, hiding):
        gm.add(entry, Side.ENEMIES)
    assert views_to_the_end(hiding) == views_to_the_end(plain)


def test_a_foe_that_the_rules_hide_leaves_no_trace(store):
    """It is the quickest and the wisest, so that it would change the order of both steps of the round."""
    orcs = monster(count=2, identified=True, life=8, evasion=1, intellect="low")
    lurker = monster(conditions="hidden", agility=30, intellect="very-high", tactic=[{"do": "wait"}])
    plain, hiding = (
        Sitting(store, brawl(character(life=99), foes, distance=10)) for foes in ([orcs], [lurker, orcs])
    )
    assert views_to_the_end(hiding) == views_to_the_end(plain)
    assert hiding.view.prompt.text == "The party wins. A foe is still in hiding."
    hiding.carry_on()
    hiding.proceed()
    assert hiding.asked == ["Ann"]


def test_one_who_strikes_from_hiding_is_seen_and_takes_the_next_number(store):
    archer = monster(conditions="hidden", position=[20, 0], attacks=[attack("bow", range=50)])
    foes = [archer | {"tactic": [{"do": "shoot"}]}, monster(count=2)]
    gm = Sitting(store, brawl(character(life=99), foes))
    assert names(gm) == ["???1", "???2"]
    gm.order(Ann="wait")
    assert gm["Orc1"].known_as == "???3"
    assert any(line.startswith("???3: shoot at Ann") for line in texts(gm.players))


def test_no_foe_is_shown_until_the_fight_begins(store):
    gm = Sitting(store, brawl(), begin=False)
    assert (names(gm), len(gm.players.field.pieces)) == ([], 1)


@pytest.mark.parametrize("language", ["en", "ja"])
@pytest.mark.parametrize(
    ("encounter", "secrets"),
    [
        (
            brawl(character(skills={"fighter": 2, "sage": 1}), TROLL, monster_check=True, title="Troll"),
            r"Troll|98\d\d|765|\b(43|57|61|73|79|83|67)\b",
        ),
        (garden(enemies=[DRAKE], identify=True), r"Drake|98\d\d|(?<![\[,\d])(97|89|83)\b"),
    ],
    ids=["sword-world", "wizards-garden"],
)
def test_an_unidentified_foe_keeps_its_name_and_its_numbers(store, encounter, secrets, language):
    with gunbai.language(language):
        gm = Sitting(store, encounter, seed=3)
        foe = gm.view.cards[0] if gm.view.cards[0].side is Side.ENEMIES else gm.view.cards[1]
        gm.set_points(foe.who, life=9850)
        gm.submit(foe.who, "modifier", {"name": foe.name})
        seen = repr(views_to_the_end(gm)) + gm.table.round_text()
        assert re.search(secrets, repr(gm.view))
    assert names(gm)[0] in ("hulk", "hound")
    assert not re.search(secrets, seen)


def test_identifying_gives_the_name_and_the_block_but_not_the_wounds(store):
    gm = Sitting(store, brawl(enemies=TROLL | {"count": 2}))
    gm.set_points("Troll1", life=1234)
    gm.identify("Troll2")
    assert names(gm) == ["Troll1", "Troll2"]
    (lore,) = gm.players.lore
    assert ("life / resistance", "9876 / 73") in lore.numbers
    assert "1234" not in repr(gm.players)


def test_damage_to_a_foe_is_told_only_once_its_defence_is_known(store):
    gm = Sitting(store, brawl(enemies=monster(defense=2)), own_dice=True)
    gm.order(Ann="attack")
    gm.roll(8, 7)
    assert texts(gm.players)[0].endswith("3 (table) +4 (extra damage): ??? is hurt")
    gm.identify("Orc")
    assert texts(gm.players)[0].endswith("3 (table) +4 (extra damage): 5 damage to Orc")


def test_foes_declarations_are_shown_once_their_whole_side_has_declared(store):
    gm = Sitting(store, brawl(enemies=monster(count=2)), begin=False)
    gm.set_control(Side.ENEMIES, by_hand=True)
    gm.proceed()
    before = gm.players
    gm.order(Orc1="attack Ann")
    assert gm.players == before
    gm.order(Orc2="wait")
    assert [card.figure.declared for card in gm.players.cards] == ["", "attack Ann with claw", "wait"]


def test_an_enemy_wizards_spell_is_unknown_until_it_is_cast(store):
    gm = Sitting(store, garden(enemies=[WIZARD | {"name": "Foe", "count": 2}]), begin=False)
    gm.set_control(Side.ENEMIES, by_hand=True)
    gm.proceed()
    gm.follow_tactics()
    gm.follow_tactics()
    gm.order(Wen="Cast nothing")
    gm.order(Foe1="bolt")
    assert gm["Foe1"].figure.declared == "bolt → Wen"
    assert "bolt" not in repr(gm.players)


@pytest.mark.parametrize("example", EXAMPLES)
def test_a_whole_fights_log_for_the_players_tells_what_the_table_does(store, example):
    referee = gunbai.Referee(gunbai.load(example), seed=1)
    referee.play_out()
    gm = Sitting(store, gunbai.load(example))
    while not gm.outcome:
        gm.play_on()
    lines = players_log(referee.game.tabletop(), referee.fight, referee.events)
    assert [line for line in lines if not re.fullmatch(r"\W*Round \d+\W*", line)] == texts(gm.players)


def test_the_players_are_told_every_part_of_their_own_blow(store):
    gm = Sitting(store, brawl(), own_dice=True)
    gm.order(Ann="attack Orc with broadsword (power attack for damage)")
    gm.roll(7, 7)
    assert "+2 (power attack for damage): ??? is hurt" in "\n".join(texts(gm.players))


def test_the_players_are_told_what_a_spell_adds_to_their_blow():
    priest = character("Cas", skills={"priest": 10}, god="Pharis", mind=30, agility=20)
    scene = Scene([character(), priest], monster())
    scene.play(order("Cas", "cast", "Jihad"), order("Ann", "attack", target="Orc"), dice=[7, 7, 7])
    told = "\n".join(players_log(scene.game.tabletop(), scene.fight, scene.events))
    assert "+4 (extra damage) +2 (Jihad): ??? is hurt" in told
