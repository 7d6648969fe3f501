"""The zip that GUNBAI_ZIP names, under Wine. `.ci/windows` builds one and runs these tests."""

import os
from pathlib import Path

import pytest

from scripts.windows.wine import fresh_windows
from tests.windows.computer import Computer


@pytest.fixture(scope="package")
def archive():
    if "GUNBAI_ZIP" not in os.environ:
        pytest.skip("the Windows zip is tested by .ci/windows")
    return Path(os.environ["GUNBAI_ZIP"])


@pytest.fixture(scope="package")
def computer(archive):
    with fresh_windows() as environment:
        yield Computer(environment, archive)


@pytest.fixture
def windows(computer):
    """With no saved data, and nothing left running."""
    yield computer
    computer.tidy_up()
