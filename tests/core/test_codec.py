import pytest

import gunbai
from gunbai.core import codec
from gunbai.core.dice import ScriptedDice, SeededDice
from gunbai.sword_world.state import terms
from gunbai.sword_world.state.abilities import Effect
from tests.encounters import EXAMPLES


@pytest.mark.parametrize("name", EXAMPLES)
def test_a_fight_saved_at_any_moment_goes_on_as_it_would_have(name):
    referee = gunbai.Referee(gunbai.load(name), seed=4)
    saves = []
    while not referee.over:
        saves.append((codec.dumps(referee.fight.copy()), len(referee.events)))
        for _ in range(7):
            referee.step()
    for save, events_so_far in saves:
        fight = codec.loads(save)
        assert codec.dumps(fight) == save
        resumed = gunbai.Referee(gunbai.Encounter(referee.game, name, fight), fight.dice)
        assert resumed.play_out() == referee.events[events_so_far:]
    assert codec.loads(codec.dumps(referee.events)) == referee.events


@pytest.mark.parametrize("name", EXAMPLES)
def test_restoring_a_finished_fight_leaves_nothing_of_it(name):
    opening = gunbai.load(name).opening
    fight = opening.copy(SeededDice(1))
    for _ in range(10):
        fight.play_out()
        fight.restore(opening)
        fresh = opening.copy(fight.dice.copy())
        for one in (fight, fresh):
            one.play_out()
        assert codec.dumps(fight.copy()) == codec.dumps(fresh.copy())
        fight.restore(opening)


def test_what_is_shared_stays_shared():
    dice = SeededDice(1)
    first, (second,) = codec.loads(codec.dumps([ScriptedDice([3], dice), (dice,)]))
    assert first.afterwards is second


@pytest.mark.parametrize(
    "value",
    [
        '{"class": "os.system", "fields": {}}',
        '{"class": "core.Referee", "fields": {}}',
        '{"class": "core.Log"}',
        '{"enum": "core.Side", "name": "NEITHER"}',
        '{"class": "core.Log", "fields": {"listening": false}}',
        '{"class": "core.Log", "fields": {"events": [], "listening": false, "heard": 1}}',
        '{"class": "core.Modifier", "fields": {"label": "", "amount": 1, "heard": 1}}',
        '{"class": "sword_world.Expansion", "fields": {"range": 1}}',
        '{"enum": "core.Modifier", "name": "label"}',
        '{"class": "core.Log", "fields": {"listening": false, "events": {"tuple": []}}}',
        '{"same": 3}',
        "[" * 100_000,
        "",
    ],
    ids=lambda value: value[:30],
)
def test_a_damaged_save_is_refused(value):
    with pytest.raises(codec.UnreadableSave):
        codec.loads(f'{{"format": {codec.FORMAT}, "value": {value}}}')


@pytest.mark.parametrize("number", [0, codec.FORMAT + 1])
def test_an_unknown_format_is_refused(number):
    with pytest.raises(codec.UnreadableSave):
        codec.loads(f'{{"format": {number}, "value": 1}}')


def test_flags_are_saved_by_name_and_one_without_a_name_is_not_saved():
    text = codec.dumps(Effect("nap", terms.PRONE | terms.ASLEEP))
    assert '"conditions":["ASLEEP","PRONE"]' in text
    with pytest.raises(codec.UnreadableSave):
        codec.loads(text.replace('["ASLEEP","PRONE"]', "3"))
    with pytest.raises(TypeError, match="has no name"):
        codec.dumps(Effect("nap", 1 << 61))
