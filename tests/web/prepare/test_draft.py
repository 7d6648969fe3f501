import pytest

import gunbai
from gunbai.games import game_named
from gunbai.table.library import Shelf
from gunbai.web.prepare.binding import Binding
from gunbai.web.prepare.drafts import Drafts
from gunbai.web.prepare.files import blank


@pytest.fixture
def draft(drafts):
    return drafts.create(game_named("sw"), blank(game_named("sw")))


def binding(draft, *path):
    return Binding(draft, path, None)


def test_every_change_is_saved_mistakes_and_all(drafts, draft):
    binding(draft, "distance").type("far")
    draft.write_notes("雨")
    reopened = Drafts(drafts.library).open(draft.id)
    assert (reopened.data["distance"], reopened.notes) == ("far", "雨")


def test_keystrokes_in_one_field_are_undone_together(drafts, draft):
    for path, typed in (("distance", 1), ("distance", 15), ("frontage", 2)):
        binding(draft, path).type(typed)
    draft.undo()
    assert (draft.data["distance"], "frontage" in draft.data) == (15, False)
    draft.undo()
    assert ("distance" in draft.data, draft.can_undo) == (False, False)
    draft.redo()
    assert Drafts(drafts.library).open(draft.id).data["distance"] == 15


def test_two_tabs_edit_the_same_draft(drafts, draft):
    assert drafts.open(draft.id) is draft


def test_a_change_to_what_has_since_gone_changes_nothing(draft):
    binding(draft, "tactic").set("basic")
    before = draft.data
    binding(draft, "party", 0, "name").type("ガイ")
    binding(draft, "tactic", 0, "do").type("attack")
    assert draft.data == before


def test_a_deleted_encounter_says_so(drafts, draft):
    drafts.library.discard(Shelf.ENCOUNTERS, "sword-world", draft.id)
    with pytest.raises(gunbai.BadInput, match="no longer in the library"):
        drafts.open(draft.id)
