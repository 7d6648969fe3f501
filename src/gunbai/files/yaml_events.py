"""YAML's events, from the parser that suits the text. Both parsers name their events and errors alike."""

import re
from collections.abc import Iterator
from typing import Any

from ruamel.yaml import YAML
from ruamel.yaml.error import MarkedYAMLError
from ruamel.yaml.reader import Reader

LONG_TEXT = 20_000
# libyaml is 25 times as fast, but it stops at an anchor such as &ゴブリン, at JSON's two escapes for an
# emoji, and at Unicode's line breaks.
BEYOND_LIBYAML = re.compile(r"&[\w-]*+[^\w\s]|\\u[dD][89abAB]|[\x85\u2028\u2029]", re.ASCII)


def events_of(text: str) -> Iterator[Any]:
    """Raises ruamel's errors."""
    if len(text) < LONG_TEXT or BEYOND_LIBYAML.search(text) or Reader.NON_PRINTABLE.search(text):
        yield from YAML(typ="safe", pure=True).parse(text)
        return
    import yaml

    try:
        yield from yaml.parse(text, getattr(yaml, "CSafeLoader", yaml.SafeLoader))
    except yaml.MarkedYAMLError as error:
        raise MarkedYAMLError(error.context, error.context_mark, error.problem, error.problem_mark) from None


def kind_of(event: Any) -> str:
    """Such as Scalar, Alias or MappingStart."""
    return type(event).__name__.removesuffix("Event")
