"""An adventure in the library, and the party and the encounters that it names."""

import pytest

import gunbai
from gunbai.analysis.adventure_order_book import AdventureOrderBook
from gunbai.analysis.rehearsals import Step
from gunbai.core.combatant import Side
from gunbai.core.tactics import When
from gunbai.files.variable import vary
from gunbai.locale import language
from gunbai.table.library import Shelf
from gunbai.web.prepare.adventure_review import AdventureReview
from gunbai.web.prepare.files import encounter_text
from gunbai.web.prepare.references import rename_party, take_apart, write_back
from tests.adventures import adventure_of, against
from tests.sword_world.scene import character, monster


def kept(drafts, adventure):
    return drafts.create(adventure.game, take_apart(drafts, adventure))


def review(drafts, draft):
    return AdventureReview(drafts.library, draft.game, draft.data)


@pytest.fixture
def draft(drafts):
    scenes = against(monster(), title="Gate"), {"rest": "1 hour"}, against(monster("Boss"), title="Hall")
    return kept(drafts, adventure_of("sword-world", [character(life=12)], *scenes, title="Night"))


def party_of(drafts, draft):
    return drafts.open(draft.data["party"], Shelf.PARTIES, draft.game.key)


@pytest.mark.parametrize("spoken", ["en", "ja"])
@pytest.mark.parametrize("name", ["old-mine", "misty-pass"])
def test_a_file_taken_apart_and_downloaded_plays_as_it_did(drafts, name, spoken):
    original = gunbai.load(name)
    with language(spoken):
        again = gunbai.loads(encounter_text(review(drafts, kept(drafts, original)).file_data(), ""))
        one, other = (gunbai.simulate(each, 3, seed=1).as_json()["scenes"] for each in (original, again))
    assert [scene["entering"] for scene in one] == [scene["entering"] for scene in other]
    assert [scene["chance"] for scene in one] == [scene["chance"] for scene in other]


def test_a_change_to_the_party_reaches_every_adventure_even_under_a_new_name(drafts, draft):
    other = drafts.create(draft.game, draft.data)
    rename_party(drafts, review(drafts, draft).references.party, "Heroes")
    party_of(drafts, draft).change(lambda data: data["party"][0]["abilities"].update(life=20))
    for one in (draft, other):
        assert review(drafts, one).encounter.fights[-1].opening.combatant(0).max_life == 20
    assert [one.name for one in drafts.library.listed(Shelf.PARTIES)] == ["Heroes"]


def test_an_encounter_is_followed_to_its_new_title_and_its_mistake_is_told_at_its_scene(drafts, draft):
    hall = drafts.open(draft.data["scenes"][2]["encounter"])
    hall.change(lambda data: data.update(title="Throne"))
    assert review(drafts, draft).encounter.scenes[2].title == "Throne"
    hall.change(lambda data: data["enemies"][0].update(life="lots"))
    assert [one.place for one in review(drafts, draft).problems] == [("scenes", 2)]


def test_what_is_deleted_is_named_where_it_was_used(drafts, draft):
    drafts.library.discard(Shelf.PARTIES, "sword-world", draft.data["party"])
    drafts.library.discard(Shelf.ENCOUNTERS, "sword-world", draft.data["scenes"][0]["encounter"])
    problems = review(drafts, draft).problems
    assert [(one.place, "deleted" in one.message) for one in problems] == [
        (("party",), True),
        (("scenes", 0), True),
    ]


@pytest.mark.parametrize("is_shared", [False, True])
def test_a_balance_changes_the_encounter_unless_another_scene_uses_it(drafts, draft, is_shared):
    hall = draft.data["scenes"][2]["encounter"]
    if is_shared:
        drafts.create(draft.game, draft.data)
    revised = write_back(drafts, draft, dict(vary(review(drafts, draft).file_data(), "Boss").at(3).data))
    assert review(drafts, draft).encounter.fights[1].opening.headcount() == 4
    assert (revised, drafts.open(hall).data["enemies"][0].get("count", 1)) == (
        ([], 1) if is_shared else (["Hall"], 3)
    )


def test_a_number_of_the_party_goes_to_the_kept_party_and_a_plan_to_the_scene(drafts, draft):
    changed = dict(vary(review(drafts, draft).file_data(), "Ann.abilities.life").at(17).data)
    changed["scenes"][0] |= {"party_tactics": {"Ann": "basic"}, "magic": "freely"}
    assert write_back(drafts, draft, changed) == ["The party of Night"]
    assert party_of(drafts, draft).data["party"][0]["abilities"]["life"] == 17
    assert draft.data["scenes"][0]["party_tactics"] == {"Ann": "basic"}
    assert review(drafts, draft).encounter.scenes[0].thrift == 0


@pytest.mark.parametrize("side", ["party", "enemies"])
def test_a_plans_orders_are_kept_so_that_the_adventure_plays_as_planned(drafts, side):
    draft = kept(drafts, gunbai.load("old-mine"))
    book = AdventureOrderBook(review(drafts, draft).to_play(), Side(side))
    planned = book.with_steps([Step(number, When.ALWAYS) for number in range(0, len(book.candidates), 9)][:8])
    before = review(drafts, draft).question()
    write_back(drafts, draft, dict(planned.data))
    adopted = review(drafts, draft)
    assert adopted.question() != before
    one, other = (
        gunbai.simulate(each, 2, seed=1).replay(1).narrate() for each in (planned, adopted.encounter)
    )
    assert one == other
