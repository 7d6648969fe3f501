from string import Formatter

import pytest

from scripts.messages import packages, updated_catalogue


def placeholders(text):
    return {name for _, name, _, _ in Formatter().parse(text) if name is not None}


@pytest.mark.parametrize("package", packages())
def test_every_message_has_a_japanese_form_with_the_same_placeholders(package):
    messages = [message for message in updated_catalogue(package) if message.id]
    assert [message.id for message in messages if not message.string] == []
    assert [m.id for m in messages if placeholders(m.id) != placeholders(m.string)] == []
