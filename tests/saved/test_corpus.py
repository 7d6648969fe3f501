"""All that a released gunbai saved opens whole."""

import json
from collections import defaultdict

import pytest

import gunbai
from gunbai.core.combatant import Side
from gunbai.core.registry import record_tagged
from gunbai.games import GAMES, game_named
from gunbai.sword_world import save_upgrades
from gunbai.table import Pace, Store, UnusableData, roster
from gunbai.table.library import Library, Shelf
from gunbai.table.views import Ending, WantedRoll
from gunbai.web.prepare.drafts import Drafts
from gunbai.web.prepare.files import editable, encounter_text
from gunbai.web.prepare.shapes import forms_of
from gunbai.web.prepare.spelling import for_files
from tests.saved.comparison import Differs, assert_same
from tests.saved.corpus import RELEASED, copy_into, expected, present_step
from tests.saved.snapshot import contents
from tests.saved.syntax import accepted_words

GAMES_SAVED = [
    pytest.param(number, saved, id=f"format-{number}-{saved['game']}-{saved['id']}")
    for number in RELEASED
    for saved in expected(number)["games"]
]
# No table puts these in its file.
NEVER_AT_A_TABLE = {
    *("core.Count", "core.CombatantTally", "core.Tally", "core.Refusal", "core.RoundBegan"),
    *("core.ScriptedDice", "core.CommonDice", "core.EveryRoll", "table.MixedDice"),
}


@pytest.fixture(scope="module")
def stores(tmp_path_factory):
    """Each format's file, opened once. Each test keeps to its own game in it."""
    opened = {number: store_of(number, tmp_path_factory.mktemp("corpus")) for number in RELEASED}
    yield opened
    for store in opened.values():
        store.close()


def store_of(number, folder):
    copy_into(folder, number)
    store = Store(folder)
    store.database._connection.execute("PRAGMA synchronous = OFF")
    return store


def check_step(number, saved, position, table):
    assert_same(
        json.loads(saved["steps"][position]), present_step(table), expected(number)["engine"]["flags"]
    )


def walk(number, saved, table):
    """Redo to the last step and undo to the first, looking at each."""
    last = len(saved["steps"]) - 1
    for position in range(saved["position"], last):
        check_step(number, saved, position, table)
        table.redo(table.revision)
    for position in range(last, -1, -1):
        check_step(number, saved, position, table)
        yield position
        if position:
            table.undo(table.revision)


def lacks_a_side(table):
    """The GM has taken everyone on it off, before the fight began."""
    moment = table._live._history.moment
    return not moment.begun and any(
        not moment.fight.standing & side for side in (moment.fight.party, moment.fight.enemies)
    )


def play_to_the_end(table):
    table.set_pace(table.revision, Pace.ROUND)
    while isinstance(table.view().prompt, WantedRoll):
        table.give_roll(table.revision, None)
    for side in Side:
        table.set_control(table.revision, side, by_hand=False, own_dice=False)
    while not table._live._history.moment.over:
        table.proceed(table.revision)
    assert isinstance(table.view().prompt, Ending)


@pytest.mark.parametrize(("number", "saved"), GAMES_SAVED)
def test_a_game_is_as_it_was_at_every_step_undoes_to_its_start_and_plays_on(stores, number, saved):
    table = stores[number].watched(saved["players_secret"])
    assert table.id == saved["id"]
    last = len(saved["steps"]) - 1
    seats, sources = set(), set()
    for position in walk(number, saved, table):
        with gunbai.language(["en", "ja"][position % 2]):
            view = table.view()
            table.players_view()
        assert (view.can_undo, view.can_redo) == (position > 0, position < last)
        seats |= set(table._live._history.moment.seats)
        sources.add(table._live._history.moment.source)

    for seat in seats:
        assert roster.read_seat(table.game, seat)[1].count == 1
    for source in sources:
        assert gunbai.from_data(json.loads(source)).game is table.game

    for _step in range(last):
        table.redo(table.revision)
    while lacks_a_side(table):
        table.undo(table.revision)
    play_to_the_end(table)
    table.party()


@pytest.mark.parametrize("number", RELEASED)
def test_the_gms_link_still_opens_the_file(stores, number):
    assert stores[number].is_gm(expected(number)["gm_secret"])


@pytest.mark.parametrize("package", list(GAMES))
@pytest.mark.parametrize("number", RELEASED)
def test_every_shelf_of_the_library_is_as_it_was_and_all_on_it_loads(stores, number, package):
    game, library = game_named(package), Library(stores[number].database)
    shelves = {shelf: library.listed(shelf, game.key) for shelf in Shelf}
    assert all(kept for shelf, kept in shelves.items() if (number, shelf) != (1, Shelf.ADVENTURES))
    assert [
        {"shelf": kept.shelf.value, "game": kept.game, "name": kept.name, "data": kept.data}
        for listed in shelves.values()
        for kept in listed
    ] == [kept for kept in expected(number)["library"] if kept["game"] == game.key]

    forms = forms_of(game)
    for kept in shelves[Shelf.ENCOUNTERS]:
        draft = Drafts(library).open(kept.name)
        assert editable(game, draft.data) == draft.data  # the forms still spell it so
        headcount = gunbai.from_data(draft.data).opening.headcount()
        downloaded = encounter_text(for_files(forms, forms.encounter, draft.data), draft.notes)
        for text in filter(None, [downloaded, draft.original]):
            assert gunbai.loads(text).opening.headcount() == headcount
    entries = [
        *(entry for kept in shelves[Shelf.PARTIES] for entry in kept.data),
        *(kept.data for kept in shelves[Shelf.COMBATANTS]),
        *(forms.layout.character | {"name": "Ann", "spells": [kept.data]} for kept in shelves[Shelf.SPELLS]),
    ]
    for entry in entries:
        assert len(roster.read_entries(game, entry)) == 1


@pytest.mark.parametrize("number", RELEASED)
def test_every_key_and_word_that_an_entry_could_hold_is_still_accepted(number):
    released = set(expected(number)["engine"]["syntax"])
    assert released - accepted_words(released) == set()


@pytest.mark.parametrize("number", RELEASED)
def test_the_corpus_holds_all_that_its_release_could_save(number):
    engine, games = expected(number)["engine"], expected(number)["games"]
    held, declared = defaultdict(set), set()
    for step in (json.loads(text) for saved in games for text in saved["steps"]):
        for field, things in contents(step).items():
            held[field] |= things
        for one in step["objects"]:
            if one["class"] == "table.Declaration":
                choice = step["objects"][one["fields"]["choice"]["object"]]
                declared.add(choice["fields"].get("action", {}).get("member"))
    everything = set().union(*held.values())

    assert set(engine["classes"]) - everything == NEVER_AT_A_TABLE
    members = [{f"{enum}.{name}" for name in names} for enum, names in engine["enums"].items()]
    assert [missing for kind in members if kind & everything and (missing := kind - everything)] == []
    assert {f"flag {name}" for names in engine["flags"].values() for name in names} <= everything
    assert held["sword_world.Fighter.conditions"] == {f"flag {name}" for name in engine["flags"]["PRONE"]}
    actions = set(engine["enums"]["sword_world.Action"])
    assert held["sword_world.Intent.action"] == {f"sword_world.Action.{name}" for name in actions}
    assert actions - declared == {"PROCEED", "CANCEL", "COUNTER", "SWITCH"}  # answers, taken on the spot
    assert held["table.Interruption.move"] == {"table.Declaration", "table.Submission"}
    for field in ("Moment.queued", "Moment.first_step", "Interruption.throws", "Passage.secret"):
        assert held[f"table.{field}"]
    assert held["sword_world.Intent.direct"]
    assert {saved["game"] for saved in games if saved["position"] < len(saved["steps"]) - 1} == {
        game_named(package).key for package in GAMES
    }


def walk_with_sleepers(folder):
    saved = next(one for one in expected(1)["games"] if '"set":["ASLEEP"]' in one["steps"][0])
    with store_of(1, folder) as store:
        list(walk(1, saved, store.table(saved["id"])))


def misread_conditions(monkeypatch, names):
    edits = save_upgrades.UPGRADES[1]["Effect"]
    wrong = save_upgrades.name_bits("conditions", save_upgrades.CONDITIONS_1.replace("PRONE ASLEEP", names))
    monkeypatch.setitem(save_upgrades.UPGRADES[1], "Effect", [wrong, *edits[1:]])


def test_the_comparison_fails_if_sleepers_load_as_prone(tmp_path, monkeypatch):
    misread_conditions(monkeypatch, "ASLEEP PRONE")
    with pytest.raises(
        Differs, match=r"conditions should be \['(ASLEEP|PRONE)'\], and is \['(PRONE|ASLEEP)'\]"
    ):
        walk_with_sleepers(tmp_path)


def test_a_game_is_refused_if_a_condition_is_misnamed(tmp_path, monkeypatch):
    misread_conditions(monkeypatch, "PRONE SLEEPING")
    with pytest.raises(UnusableData) as caught:
        walk_with_sleepers(tmp_path)
    assert "SLEEPING" in str(caught.value.__cause__)


def test_a_game_is_refused_if_a_field_is_renamed_with_no_upgrade(tmp_path, monkeypatch):
    record = record_tagged("sword_world.Fighter")
    monkeypatch.setattr(record, "fields", {name.replace("stones", "mana"): None for name in record.fields})
    with pytest.raises(UnusableData) as caught:
        walk_with_sleepers(tmp_path)
    assert "unknown fields ['stones'] and lacks ['mana']" in str(caught.value.__cause__)
