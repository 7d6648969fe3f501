import pytest

from gunbai.table.library import Library
from gunbai.web.prepare.drafts import Drafts
from tests.conftest import store as quick_store  # noqa: F401


@pytest.fixture
def drafts(quick_store):  # noqa: F811
    return Drafts(Library(quick_store.database))
