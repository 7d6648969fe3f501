import json
from dataclasses import dataclass
from random import Random
from types import SimpleNamespace

import pytest
from hypothesis import settings

from gunbai.cli.app import run
from gunbai.table import Store

settings.register_profile("repeatable", derandomize=True, deadline=None, database=None)
settings.load_profile("repeatable")


@pytest.fixture(autouse=True)
def _repeatable_seeds(monkeypatch):
    """What a test gives no seed, such as a live game or a command, gets the same ones in every run."""
    seeds = Random(0)
    monkeypatch.setattr("gunbai.core.dice.SystemRandom", lambda: seeds)
    monkeypatch.setattr("gunbai.table.roster.secrets", SimpleNamespace(randbits=seeds.getrandbits))


@dataclass
class Finished:
    code: int
    out: str
    err: str

    @property
    def json(self):
        return json.loads(self.out)


@pytest.fixture
def cli(capsys, monkeypatch):
    """Runs a command line in this process, on an English system: `cli("sim", "wolves", "--json")`."""
    monkeypatch.setenv("LC_ALL", "C.UTF-8")
    monkeypatch.delenv("LANGUAGE", raising=False)

    def run_command(*arguments):
        code = run([str(argument) for argument in arguments])
        return Finished(code, *capsys.readouterr())

    return run_command


@pytest.fixture
def store(tmp_path):
    with Store(tmp_path) as store:
        # These tests do not outlive a power cut, so they need not wait for the disk.
        store.database._connection.execute("PRAGMA synchronous = OFF")
        yield store


pytest.register_assert_rewrite("tests.table.invariants")
