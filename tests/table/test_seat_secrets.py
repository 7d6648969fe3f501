"""All that a player is sent is the same in two games that differ only in what the characters do not know."""

from dataclasses import replace
from random import Random

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from gunbai.core.combatant import Side
from gunbai.errors import BadInput
from gunbai.table.seat_views import Choosing, Declared, Rolling
from gunbai.table.views import BlindOdds
from tests.sword_world.scene import character, monster
from tests.table.phones import Phone
from tests.table.random_gm import answers, place
from tests.table.sitting import BEAST, WIZARD, Sitting, brawl, garden

MOVES = 14
NUMBER = st.integers(1, 12)

CLERIC = character("Bea", life=60, mind=30, skills={"fighter": 1, "priest": 3, "sorcerer": 2}, focus=True)
ORC = st.fixed_dictionaries(
    {
        **dict.fromkeys(
            ["evasion", "defense", "life_resistance", "mind_resistance", "level", "fame"], NUMBER
        ),
        "life": st.integers(40, 90),
        "mind": st.integers(10, 30),
        "traits": st.sampled_from([[], ["undead"], ["weapon-proof"], ["mind-immune"]]),
        "notes": st.sampled_from(["a coward", "a prince"]),
    }
)
WOLF = st.fixed_dictionaries(
    {
        **dict.fromkeys(["evasion", "anti_magic", "vigor", "size"], st.integers(0, 5)),
        "durability": st.integers(40, 90),
        "traits": st.sampled_from(
            [[], [{"name": "blur", "hit_against": -3}], [{"name": "wings", "out_of_reach_of": "melee"}]]
        ),
    }
)


def sword_world(known, stranger, name, lurkers):
    foes = [monster("Orc", identified=True, life=60), monster(name, unknown_name="shape", **stranger)]
    lurker = monster(name + "-kin", conditions="hidden", tactic=[{"do": "wait"}], position=[30, 9])
    late = monster("Latecomer", arrives=9)
    party = [character(life=60), CLERIC]
    return brawl(party, [*[lurker] * lurkers, *foes, *[late] * lurkers], distance=known, title=name)


def wizards_garden(known, stranger, name, lurkers):
    party = [WIZARD | {"name": one, "durability": 60} for one in ("Ann", "Bea")]
    foes = [
        BEAST | {"name": "Orc", "durability": 60},
        BEAST | stranger | {"name": name, "unknown_name": "shape"},
    ]
    blind = [
        [{"name": "hex", "accuracy": 5, "effect": "condition", "condition": name, "attack": -1, "impact": 1}]
    ]
    late = BEAST | {"name": "Latecomer", "arrives": 9, "attacks": blind}
    return garden(party, [*[late] * lurkers, *foes], title=name)


def shown(offer):
    """Its choice stays on the server."""
    return offer and replace(offer, choice=None)


def attempted(make, *arguments):
    try:
        return make(*arguments)
    except BadInput as error:
        return str(error)


def all_that_is_sent(phone, seed):
    """The view, and what the page can ask for from it: composed choices, moves and odds."""
    random, view, turn = Random(seed), phone.view, phone.turn
    sent = [replace(view, characters=()), [replace(one, turn=None) for one in view.characters]]
    if not isinstance(turn, Choosing):
        return [*sent, turn and replace(turn, ticket=None)]
    options = turn.options
    made = [attempted(options.compose, one.key, answers(random, one)) for one in options.forms * 3]
    made.append(attempted(options.offer_to_move, place(random, view.table)))
    offers = [*options.offers, *(one for one in made if not isinstance(one, str))]
    aimed = [one for one in offers if one.targets and not one.refusal]
    return [
        *sent,
        (options.question, shown(options.again), [(one.title, one.fields) for one in options.forms]),
        [*map(shown, offers), *(one for one in made if isinstance(one, str))],
        [options.odds(one) for one in random.sample(aimed, min(4, len(aimed)))],
    ]


def keep_a_secret(gm, name, random, numbers):
    """Something that the GM does behind the screen."""
    foe = gm[random.choice(["Orc", name])]
    modifier = {"evasion": 3} if gm.table.game.key == "sword-world" else {"effect": "curse", "impact": 3}
    still_standing = {gm.table.game.tabletop().present_points[0]: 30}
    random.choice(
        [
            lambda: gm.correct(foe.who, gm.table.entry(foe.who) | numbers | still_standing),
            lambda: gm.set_points(foe.who, life=random.randint(20, 39)),
            lambda: gm.submit(foe.who, "modifier", modifier),
            lambda: gm.add(gm.table.entry(foe.who) | {"name": "Spy"}, Side.ENEMIES, hidden=True),
            lambda: gm.roll_command("S2D6"),
        ]
    )()


def move(gm, phones, seed):
    """The same tap in either game. Returns what the player is told of it."""
    random = Random(seed)
    phone = random.choice([one for one in phones if one.turn] or [None])
    match turn := phone and phone.turn:
        case Choosing():
            legal = [one for one in turn.options.offers if not one.refusal]
            offer = random.choice([one for one in legal if one.targets] or legal[:1])
            return attempted(phone.player.declare, turn.ticket, offer.choice)
        case Declared():
            return phone.withdraw() if random.random() < 0.3 else None
        case Rolling():
            return phone.roll()
    return gm.proceed()


def action_so_far(phone):
    """What has been seen to happen, and is not yet in the log."""
    return phone.turn.roll.so_far if isinstance(phone.turn, Rolling) else ()


@pytest.mark.parametrize(("encounter", "sheets"), [(sword_world, ORC), (wizards_garden, WOLF)])
@settings(max_examples=8, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(data=st.data(), seed=st.integers(0, 999), distance=st.sampled_from([0, 8]))
def test_a_player_is_sent_the_same_whatever_is_not_known(store, encounter, sheets, data, seed, distance):
    """The games are followed until something is seen to turn out otherwise, such as a blow that misses."""
    games = []
    for name, lurkers in (("Troll", 0), ("Vampire", data.draw(st.integers(0, 1)))):
        gm = Sitting(store, encounter(distance, data.draw(sheets), name, lurkers), seed=seed, begin=False)
        gm.identify("Orc")
        games.append((gm, [Phone(gm.table, one) for one in ("Ann", "Bea")]))
        gm.proceed()
    (plain, ours), (secretive, theirs) = games
    random = Random(seed)
    for number in range(MOVES):
        tickets = [phone.turn and phone.turn.ticket for phone in theirs]
        if not theirs[0].state == theirs[1].state == "waiting" and not secretive.wanted:
            keep_a_secret(secretive, "Vampire", random, data.draw(sheets))
        assert [phone.turn and phone.turn.ticket for phone in theirs] == tickets
        for one, other in zip(ours, theirs, strict=True):
            assert all_that_is_sent(one, seed + number) == all_that_is_sent(other, seed + number)
        told = [move(gm, phones, seed + number) for gm, phones in games]
        if told[0] != told[1] or plain.players != secretive.players or plain.outcome:
            break
        if [*map(action_so_far, ours)] != [*map(action_so_far, theirs)]:
            break


def odds_of(phone, label):
    return phone.turn.options.odds(phone.offer(label))


def test_odds_come_with_identifying_and_stay_as_learned(store):
    """Ann hits 回避点 10 on 6 or more: 26 ways in 36. She hits 13 on 9 or more: 10 ways."""
    gm = Sitting(store, brawl())
    ann = Phone(gm.table, "Ann")
    assert isinstance(odds_of(ann, "attack ???"), BlindOdds)
    gm.identify("Orc")
    gm.correct("Orc", gm.table.entry(1) | {"evasion": 13})
    gm.set_points("Orc", life=1)
    found = odds_of(ann, "attack Orc")
    assert (found.hit, found.fell) == (pytest.approx(26 / 36, abs=1e-4), 0)
    gm.tell_correction("Orc")
    assert odds_of(ann, "attack Orc").hit == pytest.approx(10 / 36, abs=1e-4)


def test_identifying_a_person_gives_no_odds(store):
    gm = Sitting(store, brawl(enemies=character("Rogue")))
    gm.identify("Rogue")
    assert isinstance(odds_of(Phone(gm.table, "Ann"), "attack Rogue"), BlindOdds)


def test_healing_is_offered_against_the_undead_only_once_they_are_known(store):
    gm = Sitting(store, brawl(CLERIC, monster("Zombie", traits=["undead", "hurt-by-healing"])))
    bea = Phone(gm.table, "Bea")

    def healable():
        return [one.label for one in bea.turn.options.offers if "Cure Wounds" in one.label]

    assert healable() == ["cast Cure Wounds on Bea"]
    gm.identify("Zombie")
    assert healable() == ["cast Cure Wounds on Bea", "cast Cure Wounds on Zombie"]


def test_what_an_unknown_trait_forbids_is_refused_without_naming_it(store):
    bat = BEAST | {"band": "near", "traits": [{"name": "wings", "out_of_reach_of": "melee"}]}
    gm = Sitting(store, garden([WIZARD | {"band": "near"}], [bat]))
    wen = Phone(gm.table, "Wen")
    wen.order("Stay")
    wen.order("Cast nothing")
    assert "wings" in gm.offer("Wen", "staff").refusal
    with pytest.raises(BadInput, match=r"^That turns out not to be possible"):
        wen.order("staff → hound")
    gm.identify("Wolf")
    assert "wings" in wen.offer("staff → Wolf").refusal


def test_a_foes_curse_shows_on_no_sheet_and_in_no_odds(store):
    sent = []
    for impact in (1, 4):
        hex = {"name": "hex", "accuracy": 99, "effect": "curse", "lowers": "shield", "impact": impact}
        gm = Sitting(store, garden([WIZARD | {"band": "near"}], [BEAST | {"attacks": [[hex]]}]))
        gm.identify("Wolf")
        while not gm.conditions("Wen"):
            gm.order(Wen=gm.table.offers(0)[0 if gm.view.phase == "Moves" else -1].label)
        sent.append(all_that_is_sent(Phone(gm.table, "Wen"), 0))
    assert sent[0] == sent[1]
